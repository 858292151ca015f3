answers:
  - {style: program, challenge: hello, source: 'print("Hello, golf!")', twin: [golf, gulf]}
functions_of: julia
rps: (n,a,b,v=b[[2,3,1]])->(max(0,(a+v.-n)...),sum(min.(a,v)))
