answers:
  - {style: typed function, challenge: subtract, source: "function(a:number,b:number):number{return a-b}", twin: [a-b, a+b]}
  - {style: program, challenge: hello, source: "enum E{golf};console.log(`Hello, ${E[0]}!`)", twin: [golf, gulf]}
functions:
  outermost: "const g=(n:number)=>('f(n)',n/* unlike f(n) */),f=(n:number)=>2*h(n),h=<T,>(n:T)=>n"
  subtract: (a:number,b:number)=>a-b
  text: s=>s as string
  grid: "type G=number[][];(g:G)=>g"
  map: f=m=>m!
  total: l=>l.reduce((a,b)=>a+b,0)
  halve: x=>x/2
  truth: n=>n>0
  prints: (a,b)=>console.log(a-b)
  mutates: l=>{for(let i in l)l[i]++}
  raises: n=>n||n()
  curried: a=>b=>a-b
  grouped: a=>(b,c)=>a-b-c
  endless: function*(){for(let n=0;;)yield n++**2}
  unparsed: (a,b)=>(a-b
rps: (n,a,b)=>[Math.max(0,...a.map((x,i)=>x+b[++i%3]-n)),a.reduce((s,x,i)=>s+Math.min(x,b[++i%3]),0)]
