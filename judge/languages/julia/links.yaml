tio: [julia1x]
ato: [julia]
# TIO's version is years older.
tio_lacks: '^'
functions:
  bindings:
    - {header: '$f=begin', footer: 'end'}
  call: '($f)($arguments)'
  returns: 'println($call)  # $expected'
  prints: '$call; println()  # $expected'
  mutates: 'held = $held; $call; println(held)  # $expected'
  constants: ["false", "true", "nothing"]
  map: 'Dict($items)'
  pair: '$key => $value'
  escaped: '$'
