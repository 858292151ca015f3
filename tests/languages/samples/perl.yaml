answers:
  - {style: program, challenge: double, source: $_*=2, flags: -p, twin: ["*", +]}
  - {style: bare sub, challenge: subtract, source: "sub{-(pop)+pop}", twin: [+, "-"], found: {as: function}}
  - {style: flat list, challenge: increment, source: "sub{map$_+1,@_}", twin: ["+1", "+2"]}
  - {style: helper last, challenge: double, source: "sub f{g(pop)*2}sub g{pop}", twin: ["*2", "*1"], found: {function: f}}
  - {style: text that is false, challenge: odd, source: "sub{$_[0]%2 .''}", twin: ["''", "'.0'"]}
  - {style: flag and clobbered globals, challenge: total, source: "sub{$/=$\\=$,=7;sum@_}", flags: "-MList::Util=sum", twin: [sum@_, 1+sum@_]}
  - {style: program with a right helper, challenge: double, source: "sub f{2*pop}print f($_)for<>", twin: [print, print 1+]}
functions:
  outermost: "sub g{\"f(1)\";pop # unlike f(1)\n}sub f{2*h(pop)}sub h{pop}"
  subtract: sub{$_[0]-$_[1]}
  text: sub{pop}
  grid: sub{pop}
  map: $f=sub{pop}
  total: sub{my$s=0;$s+=$_ for@{+pop};$s}
  halve: sub f{.5*pop}
  truth: sub{0<pop}
  prints: sub{print$_[0]-$_[1]}
  mutates: sub{$_++for@{+pop}}
  raises: sub{$_[0]**2/$_[0]}
  curried: sub{my$a=pop;sub{$a-pop}}
  unparsed: sub{(1}
rps: |-
  sub{my($n,$y,$f,$l,$h)=(@_,0,0);for(0..2){$a=$$y[$_];$b=$$f[$_-2];$l=$a+$b-$n if$a+$b-$n>$l;$h+=$a<$b?$a:$b}[$l,$h]}
