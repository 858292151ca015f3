answers:
  - style: program with no language line
    challenge: double
    source: (*(read)2)
    twin: ['*', '+']
  - style: define, with a language line and a helper
    challenge: total
    source: "#lang racket/base\n(define(f l)(g + l))(define(g f l)(apply f l))(define(h l)(f l))"
    twin: ['+', '*']
functions:
  outermost: "(define(g n)\"f(n)\"#| unlike (f n) |# n)(define(f n)(* 2(h n)))(define(h n)n)"
  subtract: '-'
  text: (λ(s)s)
  grid: (curry map list->vector)
  map: (define f values)
  total: (curry apply +)
  halve: (λ(x)(/ x 2))
  truth: (λ(n)(and(> n 0)'()))
  prints: (λ(a b)(write(- a b)))
  raises: (λ(n)(/(* n n)n))
  curried: (define((f a)b)(- a b))
  endless: (stream-map sqr(in-naturals))
  unparsed: (λ(a b)(- a b)
lacks:
  mutates: lists cannot change
rps: |-
  (λ(n a b)(let([c`(,@(cdr b),(car b))])(list(apply max 0(map(λ(x y)(-(+ x y)n))a c))(apply +(map min a c)))))
