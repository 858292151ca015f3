answers:
  - {style: arithmetic on a list, challenge: increment, source: "l->l+1", twin: ["1", "2"]}
  - {style: program, challenge: hello, source: 'print(STDOUT,1>0?"Hello, golf!":0)', twin: [golf, gulf]}
functions_of: julia
functions:
  grid: g->hcat(g...)'
rps: (n,a,b,v=b[[2,3,1]])->(max(0,(a+v.-n)...),sum(min.(a,v)))
