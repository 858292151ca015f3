tio: [r]
ato: [r]
# TIO has 3.5.
tio_lacks: '\\\(|\|>'
functions:
  bindings:
    - {header: '$f={', footer: '}'}
  returns: 'print($call)  # $expected'
  prints: 'invisible($call); cat("\n")  # $expected'
  constants: ["FALSE", "TRUE", "NULL"]
  list: 'c($items)'
  table: 'rbind($items)'
  map: ''
  typings:
    lists: {table: 'list($items)'}
