answers:
  - style: program
    challenge: subtract
    source: "a=input()\nprint(a-input())"
    twin: [a-, a+]
  - style: definition with a helper
    challenge: subtract
    source: "name(a,b)=a+word(b)\nword(b)=-b"
    twin: [a+, a*]
  - style: closure that gives a column
    challenge: increment
    source: l->[x+1|x<-l]~
    twin: ["+1", "+2"]
functions:
  outermost: "g(n)=\"f(n)\";n/* unlike f(n) */\nf(n)=2*h(n)\nh(n)=n"
  subtract: (a,b)->a-b
  text: s->s
  grid: {source: g->g~~, input: default+types:matrices}
  map: m->m
  total: vecsum
  halve: f(x)=x/2
  truth: n->n>0
  prints: (a,b)->print1(a-b)
  raises: n->n*n/n
  curried: a->b->a-b
  unparsed: (a,b)->(a-b
lacks:
  mutates: arguments are values
rps: (n,a,b)->[sum(i=1,3,max(0,a[i]+b[i%3+1]-n)),sum(i=1,3,min(a[i],b[i%3+1]))]
