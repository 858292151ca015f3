answers:
  - {style: program, challenge: double, source: "<<<$[$1*2]", twin: ["2", "3"]}
  - {style: option, challenge: halve, source: "<<<$[$1/2]", flags: -o forcefloat, twin: ["2", "3"]}
  - {style: function, challenge: subtract, source: "f()<<<$[$1- $2]", twin: ["-", +], found: {as: function, result: print}}
  - {style: status, challenge: odd, source: "f()(($1%2))", twin: ["2", "3"], io: open}
  - {style: helper last, challenge: double, source: "f()g $[$1*2];g()<<<$1", twin: ["*2", "*1"], found: {function: f}}
functions:
  outermost: {source: "g(){ : \"unlike f $1\";<<<$1;} # unlike f $1\nf()<<<$[2#10*$(h $1)];h()<<<$1", result: print}
  subtract: {source: "f(){IFS=1;echo \"$[$1- $2]\"}", result: print}
  text: {source: 'f()printf %s "$1"', result: print}
  grid: {source: 'f()<<<$1', result: print, input: default+types:joined}
  total: {source: "f()echo $[0${@/#/+}]", result: print}
  halve: {source: "f()echo $[$1/2.]", result: print}
  truth: {source: "f()echo $[$1>0]", result: print}
  prints: f()printf %d $[$1- $2]
  raises: {source: "f()echo $[$1*$1/$1]", result: print}
  unparsed: f(){(echo}
lacks:
  map: an argument cannot be one
  mutates: arguments are copies
rps: |-
  f(){l=0 h=0;for a b ($2 $6 $3 $7 $4 $5)l=$[a+b-$1>l?a+b-${1}:l] h=$[h+(a<b?a:b)];echo $l $h}
