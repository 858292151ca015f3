answers:
  - {style: word, challenge: subtract, source: ": f - ;", twin: ["-", +]}
  - {style: built-in word, challenge: double, source: 2*, twin: ["*", /]}
  - {style: flag, challenge: odd, source: ":noname 2 mod ;", twin: ["2", "3"]}
  - style: prints text, with a helper
    challenge: reverse
    source: ": e c@ emit ; : f 1- for dup i + e next ;"
    twin: [i +, 0 +]
  - style: redefines what the driver uses
    challenge: increment
    source: ": type ; : put 1 swap +! ; hex : f 2dup cells bounds do i put 8 +loop ;"
    twin: [1 swap, 2 swap]
  - {style: program, challenge: hello, source: ': f ." Hello, golf!" ; f', twin: [" ; f", " ; f f"]}
functions:
  outermost: ": g ( unlike f ) s\" f\" 2drop ; : h ; : f h 2* ;"
  subtract: ": f - ;"
  text: ": f ;"
  total: ": f 0 -rot cells bounds ?do i @ + 8 +loop ;"
  halve: ": f 2e f/ ;"
  truth: ": f 0> ;"
  prints: ": f - . ;"
  mutates: ": f cells bounds do 1 i +! 8 +loop ;"
  raises: ": f dup dup * swap / ;"
  unparsed: ": f if - ;"
lacks:
  grid: an address and a length describe only a flat list
  map: it has no maps
rps: >-
  : f { n a x b y } n 0 3 0 do a i cells + @ b i 1+ 3 mod cells + @
  2dup + >r min + swap r> max swap loop swap n - swap ;
