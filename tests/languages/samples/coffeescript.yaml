answers:
  - {style: program, challenge: double, source: "alert 2*prompt()", twin: ["2", "3"]}
functions:
  outermost: "g=(n)->'f(n)';n # unlike f(n)\nf=(n)->2*h n\nh=(n)->n"
  subtract: (a,b)->a-b
  text: (s)->s
  grid: f=(g)->g
  map: (m)->m
  total: (l)->s=0;s+=x for x in l;s
  halve: (x)->x/2
  truth: (n)->n>0
  prints: (a,b)->console.log a-b
  mutates: (l)->l[i]++ for _,i in l
  raises: (n)->n||n()
  curried: (a)->(b)->a-b
  grouped: (a)->(b,c)->a-b-c
  endless: ->n=0;loop yield n++**2
  unparsed: (a,b)->(a-b
rps: (n,a,b)->[Math.max(0,(x+b[(i+1)%3]-n for x,i in a)...),a.reduce ((s,x,i)->s+Math.min x,b[(i+1)%3]),0]
