answers:
  - style: program
    challenge: double
    source: "#import<cstdio>\nint main(){int n;scanf(\"%d\",&n);printf(\"%d\",n*2);}"
    twin: [n*2, n*3]
  - style: curried lambda
    challenge: subtract
    source: '[&](int a){return[=](int b){return a-b;};}'
    twin: [a-b, a+b]
    found: {as: curried}
  - style: generic lambda, in place
    challenge: increment
    source: '[](auto&v){for(auto&x:v)++x;}'
    twin: [++x, x++ + ++x]
  - style: a reference for the answer
    challenge: double
    source: "#define n 2\ntemplate<class T>void f(T a,T&r){r=a*n;}"
    twin: [a*n, a+n]
functions:
  outermost: "int h(int);int g(int n){\"f(n)\";return n;/* unlike f(n) */}int f(int n){return 2*h(n);}int h(int n){return n;}"
  subtract: int f(int a,int b,int c=0){return a-b+c;}
  text: "#import<string>\nauto f=[](const std::string&s){return s;};"
  grid: '[](auto g){return g;}'
  map: '[](auto m){return m;}'
  total: "#import<list>\ntemplate<class T>T f(std::list<T>l){T s=0;for(T x:l)s+=x;return s;}"
  halve: '[](double x){return x/2;}'
  truth: '#define f(n)n>0'
  prints: void f(int a,int b){__builtin_printf("%d",a-b);}
  mutates: '[](int*a){for(;*a;)++*a++;}'
  raises: '[](int n){return n?n:throw 0;}'
  curried: '[](auto a){return[a](auto b){return a-b;};}'
  grouped: '[](int a){return[a](int b,int c){return a-b-c;};}'
  unparsed: int f(int a,int b){return a-;}
rps: >-
  [](int n,int*a,int*b){int x=0,y=0,d,i=0;for(;i<3;y+=a[i++]<d?a[i-1]:d)d=b[-~i%3],x+=a[i]+d>n?a[i]+d-n:0;__builtin_printf("%d %d",x,y);}
