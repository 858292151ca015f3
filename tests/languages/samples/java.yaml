answers:
  - style: curried lambda
    challenge: subtract
    source: a->b->a-b
    twin: [a-b, a+b]
    found: {as: curried}
  - style: lambda on a list, with a helper and an import after it
    challenge: increment
    source: "l->l.stream().map(x->g(x))\nint g(int x){return max(x,x+1);}\nimport static java.lang.Math.*;"
    twin: [x+1, x+2]
  - style: lambda with spare parameters
    challenge: reverse
    source: (s,r,i)->{for(r="",i=s.length();i>0;)r+=s.charAt(--i);return r;}
    twin: [i>0, i>1]
functions:
  outermost: "int g(int n){var s=\"f(n)\";return n;/* unlike f(n) */}int f(int n){return 2*h(n);}int h(int n){return n;}"
  subtract: Math::subtractExact
  text: String f(String s){return s;}
  grid: import java.util.*;static<T>Object f(List<T[]>g){return g;}
  map: m->m
  total: l->l.sum()
  halve: class A{static double f(float x){return new Double(""+x)/2;}}
  truth: n->n.signum()>0
  prints: (a,b)->System.out.print(a-b)
  mutates: l->{for(int i=l.length;i-->0;)l[i]++;}
  raises: int f(int n){return g(n)/n;}int g(int n){return n*n;}
  curried: a->b->a-b;
  grouped: a->(b,c)->a-b-c
  unparsed: (a,b)->a-
rps: (n,a,b)->{int p=0,q=0,i=0;for(;i<3;q+=Math.min(a[i],b[++i%3]))p=Math.max(p,a[i]+b[(i+1)%3]-n);return new int[]{p,q};}
