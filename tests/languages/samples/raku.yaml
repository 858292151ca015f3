answers:
  - {style: program, challenge: hello, source: "say 'Hello, golf!'", twin: [golf, gulf]}
  - {style: whatever-star, challenge: subtract, source: "*-*", twin: ["-", +], found: {as: function}}
  - {style: block after a helper, challenge: double, source: "my&g={$_*2};{g $_}", twin: ["{g $_}", "{1+g $_}"]}
functions:
  outermost: "sub g($n){my $s=\"f(1)\";$n # unlike f($n)\n};sub f($n){2*h($n)};sub h($n){$n}"
  subtract: "&[-]"
  text: "{$_}"
  grid: ->\g{g}
  map: sub f(%m){%m}
  total: "{[+] $_}"
  halve: my&f=*/2
  truth: "{all($_,1)>0}"
  prints: "{print $^a-$^b}"
  mutates: "{$_»++}"
  raises: "{$_||die}"
  curried: ->\a{a-*}
  grouped: ->\a{a-*-*}
  endless: "{map *²,^∞}"
  unparsed: "{($^a-$^b}"
rps: "{@^c.=rotate;max($^a,|(@^b Z+@c))-$a,sum @b Zmin@c}"
