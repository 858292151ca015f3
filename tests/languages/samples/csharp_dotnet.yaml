answers:
  - {style: top-level statements, challenge: double, source: "Console.Write(2*int.Parse(Console.ReadLine()));", twin: [2*, 3*], flags: --implicit-usings}
  - {style: list patterns, challenge: total, source: "int f(int[]l)=>l is[var x,..var r]?x+f(r):0;", twin: [x+, x-]}
functions_of: csharp
rps: (n,a,b)=>{int p=0,q=0,i=0;for(;i<3;q+=System.Math.Min(a[i],b[++i%3]))p=System.Math.Max(p,a[i]+b[(i+1)%3]-n);return(p,q);}
