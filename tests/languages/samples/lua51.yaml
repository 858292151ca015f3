answers:
  - {style: program, challenge: halve, source: "print(math.ldexp(io.read(),-1))", twin: ["1", "2"]}
  - {style: loadstring, challenge: subtract, source: "loadstring'a,b=unpack{...}return a-b'", twin: [a-b, a+b]}
functions_of: lua
functions:
  text: loadstring'return...'
  raises: function(n)return n~=0 and n or n()end
rps: |-
  function(n,y,f)l,h=0,0 for i=1,3 do b=f[i%3+1]l=math.max(l,y[i]+b-n)h=h+math.min(y[i],b)end return{l,h}end
