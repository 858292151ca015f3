answers:
  - {style: program, challenge: hello, source: "main()=>print('Hello, golf!');", twin: [golf, gulf]}
functions:
  outermost: "g(n){'f(n)';return n;/* unlike f(n) */}f(n)=>2*h(n);h(n)=>n;"
  subtract: f(a,b,[c=1])=>(a-b)*c;
  text: (s)=>s
  grid: {source: "f(List<List<int>>g)=>g;", input: "default+types:typed"}
  map: var f=(m)=>m;
  total: (l)=>l.fold(0,(a,b)=>a+b)
  halve: (x)=>x/2
  truth: (n)=>n>0
  prints: (a,b)=>print(a-b)
  mutates: f(l){for(var i=0;i<l.length;)l[i++]++;}
  raises: (n)=>n*n~/n
  curried: (a)=>(b)=>a-b
  unparsed: f(a,b)=>a-;
rps: import'dart:math';f(n,a,b,[l=0,h=0]){for(var i=0;i<3;h+=min<int>(a[i],b[++i%3]))l=max<int>(l,a[i]+b[(i+1)%3]-n);return[l,h];}
