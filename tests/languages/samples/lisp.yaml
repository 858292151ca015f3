answers:
  - style: program
    challenge: subtract
    source: (print(-(read)(read)))
    twin: ['(-', '(+']
  - style: a built-in's name
    challenge: odd
    source: oddp
    twin: [oddp, plusp]
  - style: the first of two values
    challenge: double
    source: (defun g(n)(floor n 1/2))(defun f(n)(g n))
    twin: [1/2, 1/3]
  - style: all its values
    challenge: increment
    source: (lambda(l)(values-list(mapcar'1+ l)))
    twin: [1+, 1-]
functions:
  outermost: "(defun g(n)\"f(n)\"#| unlike (f n) |# n)(defun f(n)(* 2(h n)))(defun h(n)n)"
  subtract: "#'-"
  text: (lambda(s)s)
  grid: (lambda(g)(make-array(list(length g)(length g)):initial-contents g))
  map: (setq f(lambda(m)m))
  total: (defun f(l)(setq *print-base* 2 *read-base* 16)(apply'+ l))
  halve: (lambda(x)(/ x 2))
  truth: (lambda(n)(if(> n 0)0))
  prints: (lambda(a b)(format t"~&~a"(- a b)))
  mutates: (lambda(l)(map-into l'1+ l))
  raises: (lambda(n)(/(* n n)n))
  curried: (lambda(a)(lambda(b)(- a b)))
  unparsed: (lambda(a b)(- a b)
rps: |-
  (lambda(n a b &aux(c(append(cdr b)b)))(list(apply'max 0(mapcar(lambda(x y)(-(+ x y)n))a c))(apply'+(mapcar'min a c))))
