answers:
  - style: script
    challenge: double
    source: Write(2*int.Parse(ReadLine()))
    twin: [2*, 3*]
functions:
  outermost: "int g(int n){var s=\"f(n)\";return n;/* unlike f(n) */}int f(int n)=>int.Parse($\"{h(n)}\")*2;int h(int n)=>n;"
  subtract: (a,b)=>a-b
  text: s=>new StringBuilder(s)
  grid: g=>g.Select(r=>r.ToList())
  map: m=>m.ToDictionary(p=>p.Key,p=>p.Value)
  total: l=>l.Sum()
  halve: x=>x/2
  truth: n=>Math.Sign(n)>0
  prints: (a,b)=>Write(a-b)
  mutates: void f(List<int>l){for(int i=l.Count;i-->0;)l[i]++;}
  raises: n=>n*n/n
  curried: Func<int,int>f(int a)=>b=>a-b;
  grouped: a=>(b,c)=>a-b-c
  unparsed: (a,b)=>a-
rps: (n,a,b)=>(a.Select((x,i)=>Math.Max(0,x+b[++i%3]-n)).Max(),a.Select((x,i)=>Math.Min(x,b[++i%3])).Sum())
