answers:
  - style: program
    challenge: double
    source: class P{static void Main(){System.Console.Write(2*int.Parse(System.Console.ReadLine()));}}
    twin: [2*, 3*]
  - style: lambda with a using after it
    challenge: increment
    source: l=>l.Select(x=>x+1);using System.Linq;
    twin: [x+1, x+2]
  - style: recursive lambda
    challenge: double
    source: f=n=>n<1?0:2+f(n-1)
    twin: [2+, 3+]
functions:
  outermost: "int g(int n){var s=\"f(n)\";return n;/* unlike f(n) */}int f(int n)=>int.Parse($\"{h(n)}\")*2;int h(int n)=>n;"
  subtract: int f(int a,int b,int c=1)=>g(a,b)*c;int g(int a,int b){return a-b;}
  text: class A{static string f(string s)=>s;}
  grid: int[,]f(int[,]g)=>g;
  map: m=>m
  total: l=>{int s=0;l.ForEach(x=>s+=x);return s;};
  halve: System.Func<double,double>f=x=>x/2;
  truth: n=>n>0
  prints: (a,b)=>System.Console.Write(a-b)
  mutates: l=>{for(int i=l.Length;i-->0;)l[i]++;}
  raises: n=>n*n/n
  curried: a=>b=>a-b;
  grouped: a=>(b,c)=>a-b-c
  unparsed: (a,b)=>a-
rps: (n,a,b)=>{int p=0,q=0,i=0;for(;i<3;q+=System.Math.Min(a[i],b[++i%3]))p=System.Math.Max(p,a[i]+b[(i+1)%3]-n);return(p,q);}
