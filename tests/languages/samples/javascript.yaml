functions:
  outermost: "g=n=>(\"f(n)\",n/* unlike f(n) */);f=n=>2*h(n);h=n=>n"
  subtract: (a,b)=>a-b
  text: s=>s
  grid: g=>g
  map: m=>m
  total: l=>l.reduce((a,b)=>a+b,0)
  halve: x=>x/2
  truth: n=>n>0
  prints: (a,b)=>process.stdout.write(a-b+"")
  mutates: l=>l.map((_,i)=>l[i]++)
  raises: n=>n||z
  curried: a=>b=>a-b
  grouped: a=>(b,c)=>a-b-c
  endless: function*(n=0){for(;;)yield n*n++}
  unparsed: (a,b)=>(a-b
rps: "(n,a,b)=>a.map(x=>[p+=(y=b[++i%3])+x>n&&x+y-n,q+=x<y?x:y],i=p=q=0)[2]"
