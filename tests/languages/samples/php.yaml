answers:
  - {style: program, challenge: double, source: "<?=2*fgets(STDIN);", twin: ["2", "3"]}
  - {style: arrow function, challenge: subtract, source: "fn($a,$b)=>$a-$b", twin: [-$b, +$b], found: {as: function}}
  - {style: helper last, challenge: double, source: "<?function f($n){return g($n)*2;}function g($n){return$n;}", twin: ["*2", "*1"], found: {function: f}}
  - {style: by reference, challenge: increment, source: "function(&$l){foreach($l as&$x)$x++;}", twin: [++, --]}
  - {style: built-in, challenge: total, source: array_sum, twin: [sum, product]}
  - {style: text that is false, challenge: odd, source: "fn($n)=>$n%2 .''", twin: ["''", "'.0'"]}
functions:
  outermost: "function g($n){\"f(1)\";return$n;/* unlike f($n) */}function f($n){return 2*h($n);}function h($n){return$n;}"
  subtract: fn($a,$b)=>$a-$b
  text: function($s){return$s;};
  grid: $f=fn($g)=>$g;
  map: <?php function f($m){return$m;}?>
  total: fn($l)=>array_sum($l)
  halve: fn($x)=>$x/2
  truth: fn($n)=>$n>0
  prints: function($a,$b){echo$a-$b;}
  mutates: function(&$l){foreach($l as&$x)$x++;}
  raises: fn($n)=>$n*$n/$n
  curried: fn($a)=>fn($b)=>$a-$b
  endless: function(){for($n=0;;)yield$n++**2;}
  unparsed: fn($a,$b)=>($a-$b
rps: |-
  function($n,$y,$f){for($i=0;$i<3;$h+=min($a,$b))$l=max($l??0,($a=$y[$i])+($b=$f[++$i%3])-$n);return[$l,$h];}
