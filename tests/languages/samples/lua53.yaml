answers:
  - {style: number against a keyword, challenge: double, source: "function(n)n=n*2return n end", twin: ["2", "3"]}
functions_of: lua
rps: |-
  function(n,y,f)l,h=0,0 for i=1,3 do b=f[i%3+1]l=math.max(l,y[i]+b-n)h=h+math.min(y[i],b)end return{l,h}end
