answers:
  - {style: program, challenge: hello, source: 'import std.stdio;void main(){"Hello, golf!".write;}', twin: [golf, gulf]}
functions:
  outermost: "int g(int n){auto s=\"f(n)\";return n;/* unlike f(n) */}int f(int n){return 2*h(n);}T h(T)(T n){return n;}"
  subtract: (a,b)=>a-b
  text: auto f(dstring s){return s;}
  grid: import std.range;alias f=g=>g.retro.retro;
  map: m=>m
  total: import std.algorithm;l=>l.sum
  halve: x=>x/2
  truth: n=>n>0
  prints: import std.stdio;(a,b){write(a-b);}
  mutates: void f(int[]l){l[]+=1;}
  raises: n=>[n][!n]
  unparsed: int f(int a,int b){return a-;}
rps: import std.algorithm;(n,a,b)=>[max(0,a[0]+b[1]-n,a[1]+b[2]-n,a[2]+b[0]-n),min(a[0],b[1])+min(a[1],b[2])+min(a[2],b[0])]
