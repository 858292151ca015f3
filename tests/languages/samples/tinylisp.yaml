answers:
  - {style: a bare function, challenge: double, source: "(q((n)(a n n", twin: [a n, s n]}
  - {style: the library, challenge: increment, source: "(load library\n(d f(q((L)(map inc L", twin: [inc, dec]}
  - {style: a program, challenge: hello, source: "(string(c 72(c 101(c 108(c 108(c 111(c 44(c 32(chars(q golf!", twin: ["44", "45"]}
functions:
  subtract: s
  text: (q((x)x
  grid: (q((x)x
  total: (d f(q((L)(i L(a(h L)(f(t L)))0
  truth: (q((n)(l 0 n
  prints: (q((x y)(disp(s x y
  raises: (d f(q((n)(i n n(a 1(f n
  outermost: "(d f(q((n)(g n\n(d g(q((n)(a n n"
  unparsed: ²
lacks:
  map: it has no maps
  halve: it has only integers
  mutates: its lists cannot be changed
