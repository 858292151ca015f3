answers:
  - {style: program, challenge: double, source: "puts [expr $argv*2]", twin: ["2", "3"]}
  - {style: proc, challenge: increment, source: "proc f l {lmap x $l {incr x}}", twin: [incr x, incr x 2], found: {as: function}}
  - {style: lambda, challenge: subtract, source: "{{a b} {expr $a-$b}}", twin: ["-", +]}
  - {style: lambda without its braces, challenge: odd, source: "n {expr $n%2}", twin: ["2", "3"]}
  - {style: helper last, challenge: double, source: "proc f n {g [expr $n*2]}\nproc g n {set n}", twin: ["*2", "*1"], found: {function: f}}
  - {style: program with a right helper, challenge: double, source: "proc f n {expr $n*2}\nwhile {[gets stdin n]>0} {puts [f $n]}", twin: [f $n, f 1$n]}
functions:
  outermost: "proc g n {set s \"f 1\";# unlike f $n\nset n}\nproc f n {expr 2*[h $n]}\nproc h n {set n}"
  subtract: proc f {a b} {expr $a-$b}
  text: proc f s {set s}
  grid: {source: "proc f g {set g}", input: default+types:rows}
  map: {source: "proc f m {set m}", input: default+types:dict}
  total: proc f l {expr [join $l +]+0}
  halve: apply {x {expr $x/2}}
  truth: proc f n {expr $n>0}
  prints: proc f {a b} {puts -nonewline [expr $a-$b]}
  raises: proc f n {expr $n*$n/$n}
  unparsed: proc f {a b} {expr $a-$b
lacks:
  mutates: arguments are copies
rps: |-
  proc f {n y f} {set l 0;lmap a $y b [lrange "$f $f" 1 3] {set l [expr max($l,$a+$b-$n)];incr h [expr min($a,$b)]};list $l $h}
