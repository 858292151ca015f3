answers:
  - style: script whose pipeline gives a list
    challenge: increment
    source: param($l)$l|%{$_+1+$i}
    twin: [+$i, +$i++]
    found: {as: function}
  - style: filter with a helper
    challenge: double
    source: "filter f{g $_}\nfunction g($n){2*$n}"
    twin: [2*, 3*]
  - style: program
    challenge: double
    source: 2*[console]::ReadLine()
    twin: [2*, 3*]
    found: {as: stdin}
functions:
  outermost: "function g($n){$s=\"f 1\";$n<# unlike f $n #>}\nfunction f($n){2*(k $n)}\nfunction k($n){$n}"
  subtract: param($a,$b)$a-$b
  text: '"$args"'
  grid: '{param($g),$g}'
  map: $f={$args[0]}
  total: $args[0]|%{$s+=$_};+$s
  halve: function f($x){$x/2}
  truth: $args[0]-gt0
  prints: param($a,$b)Write-Host -n($a-$b)
  mutates: param($l)0..1|%{$l[$_]++}
  raises: param($n)$n*$n/$n
  unparsed: param($a,$b)($a-$b
rps: param($n,$a,$b)0..2|%{$x=$a[$_];$y=$b[$_-2];$l+=[math]::Max(0,$x+$y-$n);$m+=[math]::Min($x,$y)};$l,$m
