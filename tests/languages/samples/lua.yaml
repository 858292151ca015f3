answers:
  - {style: program, challenge: double, source: "print(io.read()*2)", twin: ["2", "3"]}
  - {style: function expression, challenge: subtract, source: "function(a,b)return a-b end", twin: [a-b, a+b], found: {as: function}}
  - {style: load, challenge: double, source: "load'return...*2'", twin: ["2", "3"]}
  - {style: helper last, challenge: double, source: "function f(n)return g(n)*2 end function g(n)return n end", twin: ["*2", "*1"], found: {function: f}}
  - {style: several values, challenge: increment, source: "u=table.unpack function(l)for i=1,#l do l={u(l)}l[i]=l[i]+1 end return u(l)end", twin: ["+1", "+2"]}
  - {style: chunk, challenge: reverse, source: "return(...):reverse()", twin: [reverse, lower]}
  - {style: program with a right helper, challenge: double, source: "function f(n)return n*2 end for l in io.lines()do print(f(l))end", twin: [f(l), 1+f(l)]}
functions:
  outermost: "function g(n)local s=\"f(n)\"--[[ unlike f(n) ]]return n end function f(n)return 2*h(n)end function h(n)return n end"
  subtract: function(a,b)type,table=0 return a-b end
  text: load'return...'
  grid: f=function(g)return g end
  map: local function f(m)return m end
  total: function(l)s=0 for i=1,#l do s=s+l[i]end return s end
  halve: function(x)return x/2 end
  truth: function(n)return n>0 end
  prints: function(a,b)io.write(a-b)end
  mutates: function(l)for i=1,#l do l[i]=l[i]+1 end end
  raises: function(n)return n*n//n end
  curried: function(a)return function(b)return a-b end end
  unparsed: function(a,b)return(a-b end
rps: |-
  function(n,y,f)l,h=0,0 for i=1,3 do b=f[i%3+1]l=math.max(l,y[i]+b-n)h=h+math.min(y[i],b)end return{l,h}end
