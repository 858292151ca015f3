answers:
  - {style: program, challenge: hello, source: 'fun f 0="Hello, golf!";print(f 0)', twin: [golf, gulf]}
  - {style: symbolic name after a helper, challenge: double, source: "fun$n=n+n fun%n= $n", twin: [n+n, n*n]}
functions:
  subtract: op-
  text: implode o explode
  grid: fn g=>g
  total: foldl op+0
  halve: fun f x=x/2.0
  truth: fn n=>n>0
  prints: fn(a,b)=>print(Int.toString(a-b))
  raises: fn n=>n*n div n
  curried: fun f a b=a-b
  unparsed: fn(a,b)=>(a-b
lacks:
  map: its library has none
  mutates: its lists never change
  outermost: a helper must come first
rps: fn(n,[a,b,c],[x,y,z])=>(foldl Int.max 0[a+y-n,b+z-n,c+x-n],Int.min(a,y)+Int.min(b,z)+Int.min(c,x))
