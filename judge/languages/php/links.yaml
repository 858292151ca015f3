tio: [php]
ato: [php]
# TIO's version is years older.
tio_lacks: '^'
site_flags: {-r: [], -R: [-F]}
headers:
  '\A-[rR]\n': '<?php'
functions:
  bindings:
    - {header: '<?php $$$f=', footer: ';'}
  call: '$$$f($arguments)'
  named:
    '\bfunction\s*&?\s*\w': ';$$$f = "$name";'
  header: '<?php'
  opening: ';'
  returns: 'echo json_encode($call), "\n";'
  prints: '$call; echo "\n";'
  map: '[$items]'
  pair: '$key => $value'
  escaped: '$'
