tio: [perl6]
ato: [raku]
# TIO's version is years older.
tio_lacks: '^'
functions:
  bindings:
    - {header: 'my &$f =', footer: ''}
    - {header: 'my &$f = do {', footer: '};'}
  opening: ';'
  returns: 'say $call;  # $expected'
  prints: '$call; say "";  # $expected'
  constants: ["False", "True", "Nil"]
  list: '[$items,]'
  map: ''
  escaped: '$@%&{'
  typings:
    lists: {list: '($items,)'}
