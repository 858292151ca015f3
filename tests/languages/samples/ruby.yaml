functions:
  outermost: "def g(n)\"f(n)\";n # unlike f(n)\nend;def f(n)2*h(n)end;def h(n)n end"
  subtract: ->a,b{a-b}
  text: ->s{s}
  grid: ->g{g}
  map: ->m{m}
  total: ->l{l.sum}
  halve: ->x{x/2}
  truth: ->n{n>0}
  prints: ->a,b{$><<a-b}
  mutates: ->l{l.map!{_1+1}}
  raises: ->n{n*n/n}
  curried: ->a{->b{a-b}}
  grouped: ->a{->b,c{a-b-c}}
  endless: ->{(0..).lazy.map{_1*_1}}
  unparsed: ->a,b{(a-b}
rps: "->n,a,b{z=a.zip b.rotate;[[n,*z.map(&:sum)].max-n,z.sum(&:min)]}"
