answers:
  - {style: program, challenge: hello, source: '[<EntryPoint>]let m _=printf"Hello, golf!";0', twin: [golf, gulf]}
functions:
  outermost: "let h n=n\nlet f n=2*h n\n// unlike f n"
  subtract: (-)
  text: id
  grid: "let f(g:int list[])=\n g"
  map: fun(m:Map<string,int>)->m
  total: {source: Seq.sum, input: "default+types:declared"}
  halve: let f x=x/2.
  truth: (<)0
  prints: fun a b->printf"%d"(a-b)
  mutates: fun(l:int[])->for i in 0..l.Length-1 do l.[i]<-l.[i]+1
  raises: let rec(!)n=n*n/n
  unparsed: fun a b->(a-b
rps: fun n(a:int[])(b:int[])->Seq.max[for i in 0..2->max 0(a.[i]+b.[(i+1)%3]-n)],Seq.sum[for i in 0..2->min a.[i]b.[(i+1)%3]]
