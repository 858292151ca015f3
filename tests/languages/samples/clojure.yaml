answers:
  - style: program
    challenge: hello
    source: (print"Hello, golf!")
    twin: [golf, gulf]
  - style: defn, with a helper
    challenge: reverse
    source: (defn g[s](reverse s))(defn f[s](apply str(g s)))
    twin: [reverse, seq]
functions:
  outermost: "(declare h)(defn g[n]\"f(n)\"; unlike (f n)\nn)(defn f[n](* 2(h n)))(defn h[n]n)"
  subtract: '-'
  text: '#(str %)'
  grid: (fn[g](for[r g](map + r)))
  map: (def f identity)
  total: '#(apply + %)'
  halve: '#(/ % 2)'
  truth: '#(if(> % 0)0)'
  prints: '#(pr(- % %2))'
  raises: '#(/(* % %)%)'
  curried: (fn[a]#(- a %))
  endless: '(map #(* % %)(range))'
  unparsed: '#(- % %2'
lacks:
  mutates: values cannot change
rps: |-
  (fn[n[a b c][d e f]][(max 0(-(+ a e)n)(-(+ b f)n)(-(+ c d)n))(+(min a e)(min b f)(min c d))])
