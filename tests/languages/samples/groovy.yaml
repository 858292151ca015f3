answers:
  - style: script
    challenge: hello
    source: print"Hello, golf!"
    twin: [golf, gulf]
  - style: a bare closure after its helper
    challenge: double
    source: "g={it+it}\n;{g(it)}"
    twin: [it+it, it*it]
functions:
  outermost: "g={\"f(it)\";it/* unlike f(it) */};f={2*h(it)};h={it}"
  subtract: '{a,b->a-b}'
  text: '{"$it"}'
  grid: 'f={g(it)};g={it as int[][]}'
  map: 'def f(m){m}'
  total: '{it.sum(0)}'
  halve: 'def f={it/2}'
  truth: '{it>0?[0]:[]}'
  prints: '{a,b->print a-b}'
  mutates: '{l->l.size().times{l[it]++}}'
  raises: '{it*it/it}'
  curried: '{a->{b->a-b}}'
  unparsed: '{a,b->(a-b}'
rps: |-
  {n,a,b->c=[b[1],b[2],b[0]];t=[a,c].transpose();[(t.collect{it[0]-n+it[1]}+0).max(),t*.min().sum()]}
