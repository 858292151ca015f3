answers:
  - style: program
    challenge: double
    source: (write(*(read)2))
    twin: ['*', '+']
  - style: define, before the helper that it calls
    challenge: total
    source: (define(f l)(g + l))(define(g o l)(apply o l))
    twin: ['+', '*']
  - style: a built-in's name
    challenge: odd
    source: odd?
    twin: [odd, positive]
functions:
  outermost: "(define(g n)\"f(n)\"#| unlike (f n) |# n)(define(f n)(* 2(h n)))(define(h n)n)"
  subtract: (define(map a b)(- a b))
  text: (lambda(s)s)
  grid: list->vector
  map: (define f values)
  total: (lambda(l)(apply + l))
  halve: (lambda(x)(/ x 2))
  truth: (lambda(n)(and(> n 0)'()))
  prints: (lambda(a b)(write(- a b)))
  mutates: (define(f l)(when(pair? l)(set-car! l(1+(car l)))(f(cdr l))))
  raises: (lambda(n)(/(* n n)n))
  curried: (lambda(a)(lambda(b)(- a b)))
  unparsed: (lambda(a b)(- a b)
rps: |-
  (lambda(n a b)(let((c `(,@(cdr b),(car b))))(list(apply max 0(map(lambda(x y)(-(+ x y)n))a c))(apply +(map min a c)))))
