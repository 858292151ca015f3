answers:
  - style: operator with a helper
    challenge: subtract
    source: "a\\b=a+!b\n!b=-b"
    twin: [a+!, a*!]
  - style: program
    challenge: hello
    source: print("Hello, golf!")
    twin: [golf, gulf]
functions:
  outermost: "g(n)=(\"f(n)\";n#= unlike f(n) =#)\nf(n)=2h(n)\nh(n)=n"
  subtract: (a,b)->a-b
  text: s->s
  grid: g->permutedims(hcat(g...))
  map: identity
  total: sum
  halve: f(x)=x/2
  truth: '!n=n>0'
  prints: (a,b)->print(a-b)
  mutates: l->l.+=1
  raises: n->n*n÷n
  curried: a->b->a-b
  unparsed: (a,b)->(a-b
rps: (n,a,b,v=b[[2,3,1]])->(max(0,(a+v.-n)...),sum(min.(a,v)))
