answers:
  - style: script
    challenge: hello
    source: print("Hello, golf!")
    twin: [golf, gulf]
  - style: placeholder
    challenge: increment
    source: _ map(_+1)
    twin: ["+1", "+2"]
functions:
  outermost: "def g(n:Int)=n+0*\"f(n)\".size/* unlike f(n) */\ndef f(n:Int)=s\"${h(n)}\".toInt*2\ndef h(n:Int)=n"
  subtract: def f(a:Int,b:Int,c:Int=1)=g(a,b)*c;def g(a:Int,b:Int)=a-b
  text: def^(s:String)=s
  grid: "type G=Seq[Vector[BigInt]]\nval f:G=>G=g=>g"
  map: m=>m
  total: _ sum
  halve: (_:Double)/2
  truth: 0<_
  prints: (a,b)=>print(a-b)
  mutates: l=>for(i<-l.indices)l(i)+=1
  raises: (n:Int)=>n*n/n
  curried: a:Int=>b:Int=>a-b
  unparsed: (a:Int,b:Int)=>if a
rps: (n,a,b)=>((0 to 2).map(i=>a(i)+b((i+1)%3)-n max 0).max,(0 to 2).map(i=>a(i)min b((i+1)%3)).sum)
