answers:
  - {style: program, challenge: double, source: "echo $[$1*2]", twin: ["2", "3"]}
  - {style: function, challenge: subtract, source: "f(){ expr $1 - $2;}", twin: ["-", +], found: {as: function, result: print}}
  - {style: status, challenge: odd, source: "f()(($1%2))", twin: ["2", "3"], io: open}
  - {style: helper last, challenge: double, source: "f(){ g $[$1*2];};g(){ echo $1;}", twin: ["*2", "*1"], found: {function: f}}
  - {style: program with a right helper, challenge: double, source: "f(){ echo $[$1*2];};while read n;do f $n;done", twin: [f $n, f 1$n]}
functions:
  outermost: {source: "g(){ echo \"unlike f $1\" >&2;echo $1;} # unlike f $1\nf(){ echo $[2#10*$(h $1)];};h(){ echo $1;}", result: print}
  subtract: {source: "f(){ IFS=1;echo \"$[$1-$2]\";}", result: print}
  text: {source: 'f(){ printf %s "$1";}', result: print}
  grid: {source: 'f(){ echo "$1";}', result: print, input: default+types:joined}
  total: {source: "f(){ s=0;for x;{ ((s+=x));};echo $s;}", result: print}
  halve: {source: "f()(awk \"BEGIN{print $1/2}\")", result: print}
  truth: {source: "f(){ echo $[$1>0];}", result: print}
  prints: f(){ printf %d $[$1-$2];}
  raises: {source: "f(){ echo $[$1*$1/$1];}", result: print}
  unparsed: f(){ (echo;}
lacks:
  map: an argument cannot be one
  mutates: arguments are copies
rps: |-
  f(){ l=0 h=0;for p in "$2 $6" "$3 $7" "$4 $5";{ a=${p% *} b=${p#* };((l=a+b-$1>l?a+b-$1:l,h+=a<b?a:b));};echo $l $h;}
