answers:
  - {style: main method, challenge: hello, source: '@main def m=print("Hello, golf!")', twin: [golf, gulf]}
  - {style: indented body, challenge: double, source: "def f(n:Int)=\n var s=0\n for i<-1 to n do s+=2\n s", twin: ["2", "3"]}
functions_of: scala
functions:
  curried: (a:Int)=>(b:Int)=>a-b
rps: (n,a,b)=>((0 to 2).map(i=>a(i)+b((i+1)%3)-n max 0).max,(0 to 2).map(i=>a(i)min b((i+1)%3)).sum)
