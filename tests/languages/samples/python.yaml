functions:
  outermost: "def g(n):\"f(n)\";return n # unlike f(n)\ndef f(n):return 2*h(n)\ndef h(n):return n"
  subtract: lambda a,b:a-b
  text: lambda s:s
  grid: lambda g:g
  map: lambda m:m
  total: sum
  halve: lambda x:x/2
  truth: lambda n:n>0
  prints: lambda a,b:print(end=str(a-b))
  mutates: "def f(l):l[:]=[x+1for x in l]"
  raises: lambda n:n*n//n
  curried: lambda a:lambda b:a-b
  grouped: lambda a:lambda b,c:a-b-c
  endless: "def f(n=0):\n while 1:yield n*n;n+=1"
  unparsed: lambda a,b:(a-b
rps: "lambda n,a,b:[max(n,*map(sum,zip(a,b:=b[1:]+b)))-n,sum(map(min,a,b))]"
