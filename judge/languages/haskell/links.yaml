tio: [haskell]
ato: [haskell]
tio_flags: cflags
functions:
  bindings:
    - {header: '$f=', footer: ''}
    - {header: "{-# LANGUAGE CPP #-}\n$f=\\", footer: ''}
  call: '($f) $arguments'
  more: ' $arguments'
  argument: '($value)'
  separator: ' '
  opening: 'main = do'
  returns: '  print ($call)  -- $expected'
  prints: '  $call >> putStrLn ""  -- $expected'
  constants: ["False", "True", "()"]
  map: ''
