answers:
  - {style: bare words as text, challenge: odd, source: "<?=fgets(STDIN)%2?odd:0;", twin: ["%2", "%3"]}
  - {style: offset in braces, challenge: reverse, source: "function($s){for($i=strlen($s);$i--;)$r.=$s{$i};return$r;}", twin: [".=", "="]}
functions_of: php
functions:
  raises: fn($n)=>intdiv($n*$n,$n)
rps: |-
  function($n,$y,$f){for($i=0;$i<3;$h+=min($a,$b))$l=max($l??0,($a=$y[$i])+($b=$f[++$i%3])-$n);return[$l,$h];}
