answers:
  - style: scan program that shows a vector
    challenge: increment
    source: scan()+1
    twin: ["+1", "+2"]
    found: {as: stdin}
  - style: program with two scans
    challenge: subtract
    source: cat(scan()-scan())
    twin: ["-", "+"]
  - style: lambda whose vector of one is a list
    challenge: increment
    source: \(x)x+1
    twin: [x+1, "x[1]+1"]
  - style: operator with a helper
    challenge: subtract
    source: "`?`=function(a,b)a+g(b)\ng=function(b)-b"
    twin: [a+g, a*g]
functions:
  outermost: "g=function(n){\"f(n)\";n # unlike f(n)\n}\nf=function(n)2*h(n)\nh=function(n)n"
  subtract: '"-"'
  text: function(s)s
  grid: function(g)t(t(g))
  map: function(m)m
  total: sum
  halve: \(x)x/2
  truth: \(n)n>0
  prints: \(a,b)cat(format(a-b,scientific=F))
  raises: \(n)if(n)n else stop()
  curried: \(a)\(b)a-b
  unparsed: \(a,b)(a-b
lacks:
  mutates: arguments are values
rps: \(n,a,b,v=b[c(2,3,1)])c(max(0,a+v-n),sum(pmin(a,v)))
