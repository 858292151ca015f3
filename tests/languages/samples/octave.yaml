answers:
  - style: program that shows a vector
    challenge: increment
    source: input('')+1
    twin: ["+1", "+2"]
    found: {as: json}
  - style: handle that gives a column
    challenge: increment
    source: "@(x)x'+1"
    twin: ["x'", "x(1)'"]
  - style: named function with a helper
    challenge: subtract
    source: "function r=f(a,b)\nr=a+g(b);end\nfunction r=g(b)\nr=-b;end"
    twin: [a+g, a*g]
  - style: array that is truthy only without a 0
    challenge: odd
    source: '@(n)[1 mod(n,2)]'
    twin: ["1 ", "0 "]
functions:
  outermost: "function r=g(n)\"f(n)\";r=n; % unlike f(n)\nend\nfunction r=f(n)r=2*h(n);end\nfunction r=h(n)r=n;end"
  subtract: '@minus'
  text: '@(s)s'
  grid: "@(g)g''"
  map: f=@(m)m
  total: sum
  halve: '@(x)x/2'
  truth: '@(n)n>0'
  prints: '@(a,b)printf("%d",a-b)'
  raises: '@(n)(1:2)(n)'
  curried: '@(a)@(b)a-b'
  unparsed: '@(a,b)(a-b'
lacks:
  mutates: arguments are values
rps: '@(n,a,b)[max([0,a+b([2 3 1])-n]),sum(min(a,b([2 3 1])))]'
