tio: [perl5, perl5-cperl]
ato: [perl]
site_flags: {-e: [], -E: [-M5.010]}
functions:
  bindings:
    - {header: '$$$f=', footer: ';'}
  call: '$$$f->($arguments)'
  named:
    '\bsub\s+\w': ';$$$f = \&$name;'
  opening: ';use Data::Dumper; $$Data::Dumper::Terse = 1; $$Data::Dumper::Indent = 0;'
  returns: 'print Dumper(scalar $call), "\n";  # $expected'
  prints: '$call; print "\n";  # $expected'
  constants: ["0", "1", "undef"]
  pair: '$key => $value'
  escaped: '$@'
  typings:
    list: {returns: 'print Dumper([$call]), "\n";  # $expected'}
    flat: {list: '($items)'}
    flat-list: {list: '($items)', returns: 'print Dumper([$call]), "\n";  # $expected'}
