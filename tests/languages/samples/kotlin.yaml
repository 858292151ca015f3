answers:
  - style: script
    challenge: hello
    source: print("Hello, golf!")
    twin: [golf, gulf]
  - style: lambda
    challenge: increment
    source: "{it.map{it+1}}"
    twin: ["+1", "+2"]
functions:
  outermost: "fun g(n:Int)=n+0*\"f(n)\".length/* unlike f(n) */\nfun f(n:Int)=\"${h(n)}\".toInt()*2\nfun h(n:Int)=n"
  subtract: "fun Int.f(b:Int,c:Int=1)=g(this,b)*c\nfun g(a:Int,b:Int)=a-b"
  text: "{s:String->s.asSequence().joinToString(\"\")}"
  grid: fun<T>f(g:List<T>)=g.asSequence()
  map: val f={m:Map<String,Int>->m}
  total: "{sum()}"
  halve: fun(x:Double)=x/2
  truth: "import kotlin.math.*\n{it.sign>0}"
  prints: "{a,b->print(a-b)}"
  mutates: fun f(l:IntArray){for(i in l.indices)l[i]++}
  raises: "{it*it/it}"
  unparsed: fun f(a:Int,b:Int)=a-)
rps: "{n,a,b->(0..2).maxOf{maxOf(0,a[it]+b[(it+1)%3]-n)}to(0..2).sumOf{minOf(a[it],b[(it+1)%3])}}"
