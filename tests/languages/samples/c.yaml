answers:
  - style: program
    challenge: subtract
    source: main(a,b){scanf("%d%d",&a,&b);printf("%d",a-b);}
    twin: [a-b, a+b]
  - style: a wrong program does not pass through its right helper
    challenge: subtract
    source: f(a,b){return a-b;}main(a,b){scanf("%d%d",&a,&b);printf("%d",f(a,b));}
    twin: [',f(a,b)', ',f(b,a)']
  - style: returns by assignment, with a helper after it
    challenge: subtract
    source: f(a,b){a=g(b)-~a;}g(f){return~f;}
    twin: ['-~a', '+a']
    found: {as: function}
  - style: a spare parameter is not zero
    challenge: double
    source: f(n,s){for(s=0;n--;)s+=2;n=s;}
    twin: [s=0, '']
  - style: an array with its length
    challenge: total
    source: f(a,n)int*a;{n=n--?a[n]+f(a,n):0;}
    twin: [':0', ':1']
  - style: clang's parameters, in place
    challenge: increment
    source: f(*a,n){for(;n--;)a[n]++;}
    twin: [n--, --n]
  - style: a list in a buffer
    challenge: increment
    source: f(a,n,o)int*a,*o;{for(;n--;)*o++=*a+++1;}
    twin: [';n--;', 'n++;n--;']
  - style: a returned array
    challenge: increment
    source: r[9];*f(int*a,int n){for(;n--;)r[n]=a[n]+1;return r;}
    twin: ['+1', '+2']
  - style: text in a buffer
    challenge: reverse
    source: f(s,o,n)char*s,*o;{for(n=strlen(s);n--;)*o++=s[n];}
    twin: ['s[n]', '*s++']
  - style: a wide string, printed
    challenge: reverse
    source: f(int*s){*s&&f(s+1)+putchar(*s);}
    twin: ['putchar(*s)', 'putchar(*s+1)']
  - style: addresses in untyped parameters
    challenge: reverse
    source: char b[9];f(s,n){for(n=strlen(s),bzero(b,9);n--;)memcpy(b+n,s++,1);s=b;}
    twin: ['s=b;', 's=b+1;']
  - style: through a pointer
    challenge: halve
    source: f(float*x){*x/=2;}
    twin: ['/=2', '/=3']
  - style: macro
    challenge: odd
    source: '#define f(n)n&1'
    twin: ['&1', '&2']
  - style: macro that is a statement
    challenge: reverse
    source: "i;\n#define f(s)for(i=strlen(s);i--;)putchar(s[i]);"
    twin: [i--, --i]
  - style: under an old standard
    challenge: hello
    source: f(){puts("Hello, golf!");}
    twin: ['!', '?']
    flags: -std=c89
functions:
  outermost: "g(n){\"f(n)\";return n;/* unlike f(n) */}f(n){return 2*h(n);}h(n){return n;}"
  subtract: f(a,b){return a-b;}
  text: char*f(char*s){return s;}
  grid: int**f(int**g){return g;}
  total: {source: 'f(a,n)int*a;{return n--?a[n]+f(a,n):0;}', input: 'default+length:after'}
  halve: double f(double x){return x/2;}
  truth: f(n){return n>0;}
  prints: f(a,b){printf("%d",a-b);}
  mutates: void f(long*a){for(;*a;)++*a++;}
  raises: f(n){return n?n:*(int*)0;}
  unparsed: f(a,b){return a-;}
lacks:
  map: it has no maps
rps: >-
  i,x,y,d;f(n,a,b)int*a,*b;{for(i=x=y=0;i<3;y+=a[i++]<d?a[i-1]:d)d=b[-~i%3],x+=a[i]+d>n?a[i]+d-n:0;printf("%d %d",x,y);}
modten: |-
  char*t="ddddgldddddldddfghijklmdddddddm";g(char*s){return"RMJCPKFBQKLEOIJDNHGA"[t[*s%35]*t[s[3]%35]%10*2+(s[1]==s[4])];}
  #define f(a,b)g(a)-g(b)
