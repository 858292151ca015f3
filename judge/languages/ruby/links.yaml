tio: [ruby]
ato: [ruby]
# TIO has 2.5.
tio_lacks: '\b(_[1-9]|tally|filter_map|then|except|intersect\?|ceildiv|produce)\b|\.\.\.?[\])]|[\[(]\.\.|\bdef ?\w+[^\n;]*=|>>|<<\s*->|=>\s*[a-z\[]|\bin\s*\[|\.(union|difference|intersection|filter)\b'
functions:
  bindings:
    - {header: '$f=(', footer: ')'}
  call: '$f.($arguments)'
  more: '.($arguments)'
  # A method that `def` made, and not a variable
  named:
    '\bdef\b': '$f = method(:$name)'
  returns: 'x = $call; p x.is_a?(Enumerator) ? x.to_a : x  # $expected'
  prints: '$call; puts  # $expected'
  mutates: 'held = $held; $call; p held  # $expected'
  constants: ["false", "true", "nil"]
  pair: '$key => $value'
  escaped: '#'
