answers:
  - style: program whose input is evaluated
    challenge: increment
    source: print[x+1L for x in input()]
    twin: [+1L, +2L]
    found: {as: literal}
  - style: lambda with a helper
    challenge: subtract
    source: "f=lambda a,b:a+g(b)\ng=lambda b:-b"
    twin: [a+g, a*g]
  - style: function that prints with a comma
    challenge: reverse
    source: def f(s):print s[::-1],
    twin: ["::-1", "::1"]
functions:
  outermost: "def g(n):\"f(n)\";return n # unlike f(n)\ndef f(n):return 2*h(n)\ndef h(n):return n"
  subtract: lambda a,b:a-b
  text: lambda s:s
  grid: lambda g:g
  map: lambda m:m
  total: sum
  halve: lambda x:x/2
  truth: lambda n:n>0
  prints: def f(a,b):print a-b,
  mutates: "def f(l):l[:]=[x+1for x in l]"
  raises: lambda n:n*n/n
  curried: lambda a:lambda b:a-b
  grouped: lambda a:lambda b,c:a-b-c
  endless: "def f(n=0):\n while 1:yield n*n;n+=1"
  unparsed: lambda a,b:(a-b
rps: lambda n,a,b:[max(0,*[x+y-n for x,y in zip(a,b[1:]+b)]),sum(map(min,zip(a,b[1:]+b)))]
