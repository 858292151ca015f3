# One entry a language. docs/languages.md explains the keys. Each smoke program prints 42.
python:
  title: Python
  extensions: [py]
  program: [judge-python]
  run: ["{program}", "{source}"]
  driver: ["{program}", -c, "import sys;sys.path[0]='{inside}';import python_driver as d;d.main()"]
  driver_input: marshal
  reads_input: '\b(input|open|sys|os|fileinput|exec|eval|getattr|__import__|argparse|posix|FileIO|stdin)\b|coding|[^\x00-\x7f]'
  warm: []
  seed_variable: PYTHONHASHSEED
  processes: 8
  falsy: ["false", "0", '""', "[]", "{}", "null"]
  syntax_error: '(?s)\A(?!.*Traceback).*\b(Syntax|Indentation|Tab)Error'
  out_of_memory: '(?m)^MemoryError|Cannot allocate memory'
  smoke: print(6*7)

javascript:
  title: JavaScript (Node.js)
  aliases: [js, node]
  extensions: [js, cjs]
  program: [node, nodejs]
  run: ["{program}", "{source}"]
  driver: ["{program}", "{inside}/javascript_driver.cjs"]
  reads_input: '\b(require|process|import|eval|Function|module|arguments)\b'
  bigints: true
  reserves_memory: true
  falsy: ["false", "0", '""', "null", nan]
  syntax_error: '(?s)\A[^\n]*entry\.js:\d+\n.*SyntaxError.*\b(wrapSafe|internalCompileFunction)\b'
  out_of_memory: heap out of memory|Array buffer allocation failed
  smoke: console.log(6*7)
  install: apt install nodejs, or brew install node

c:
  title: C (gcc)
  aliases: [gcc]
  extensions: [c]
  function_like: '(?s)\A(?!.*main)'
  program: [gcc]
  # -fpermissive keeps implicit int and implicit declarations legal in gcc 14 and later.
  compile: ["{program}", -std=gnu17, -fpermissive, -fcommon, -w, -O0, "{flags}", "{source}", -o, "{built}", -lm]
  run: ["{built}"]
  flags: [-lm, -O1, -O2, -O3, -std=c89, -std=gnu89, -funsigned-char]
  ordered_flags: [-O1, -O2, -O3, -std=c89, -std=gnu89]
  reserves_memory: true
  falsy: ["false", "0"]
  smoke: main(){printf("%d",6*7);}
  install: apt install gcc, or xcode-select --install

perl:
  title: Perl
  extensions: [pl]
  function_like: '\bsub\b'
  program: [perl]
  run: ["{program}", "{flags}", "{source}"]
  flags: [-p, -n, -l, -a, -F, "-0", "-00", "-0777", -M5.010, -M5.01, -Mfeature=say, -Mbigint, -MPOSIX, "-MList::Util=sum,min,max", "-MList::Util=sum", "-MList::Util=min", "-MList::Util=max"]
  ordered_flags: [-l, "-0", "-00", "-0777"]
  flag_with_value: 'l\d|F.'
  flag_hints: {-M5.010: '(?<![\w$@%&])say(?![a-z])', -p: '\A(?!.*(print|say)).*\$_\W{0,2}='}
  seed_variable: PERL_HASH_SEED
  version: [-e, print $^V]
  falsy: ["0", '""']
  syntax_error: '(?m)^syntax error at \S*entry\.pl|aborted due to compilation errors|terminat.* at \S*entry\.pl line'
  out_of_memory: (?m)^Out of memory
  smoke: print 6*7
  install: apt install perl, or brew install perl

ruby:
  title: Ruby
  extensions: [rb]
  program: [ruby]
  run: ["{program}", "{flags}", "{source}"]
  flags: [-p, -n, -l, -a, "-0", -rprime, -rset, -rjson, -rmatrix, -rdate]
  ordered_flags: [-l, "-0"]
  flag_hints: {-rprime: '\A(?!.*require).*(\.prime|\bPrime\b)', -rset: '\A(?!.*require).*(\.to_set|\bSet\b)'}
  driver: ["{program}", "{flags}", "{inside}/ruby_driver.rb"]
  program_flags: [-p, -n, -l, -a, "-0"]
  reads_input: '\$[<*_F]|(~|\bif)\s*/|(?<![.\w])(g?sub|chom?p)\b|\b(gets|readlines?|ARG[VF]|STDIN|stdin|eval|open|IO|File|send)\b|`|%x|#!'
  falsy: ["false", "null"]
  syntax_error: '(?m)^(\S*entry\.rb: )?\S*entry\.rb:\d+: (?!warning)'
  out_of_memory: NoMemoryError|failed to allocate memory
  smoke: p 6*7
  install: apt install ruby, or brew install ruby

php:
  title: PHP
  extensions: [php]
  function_like: '\b(fn|function)\b'
  program: [php]
  run: ["{program}", -d, display_errors=stderr, -d, log_errors=0, -d, short_open_tag=1, -d, memory_limit=-1, -f, "{source}", --]
  flags: [-F, -R, -r]
  run_with:
    -r: ["{program}", -d, display_errors=stderr, -d, log_errors=0, -d, memory_limit=-1, -r, "{code}", --]
    -R: ["{program}", -d, display_errors=stderr, -d, log_errors=0, -d, memory_limit=-1, -R, "{code}", --]
    -F: ["{program}", -d, display_errors=stderr, -d, log_errors=0, -d, short_open_tag=1, -d, memory_limit=-1, -F, "{source}", --]
  mounts: [/etc/php*]
  falsy: ["false", "0", '""', "[]", "null"]
  syntax_error: '(?m)^Parse error: .*(entry\.php|Command line code) on line'
  out_of_memory: Out of memory
  smoke: <?=6*7;
  install: apt install php-cli, or brew install php

lua:
  title: Lua
  extensions: [lua]
  function_like: '\b(function|load)\b'
  program: [lua5.4, lua, lua5.3]
  run: ["{program}", "{source}"]
  version: [-v]
  falsy: ["false", "null"]
  syntax_error: '(?s)\A(?!.*traceback).*entry\.lua:\d+:'
  out_of_memory: not enough memory
  smoke: print(6*7)
  install: apt install lua5.4, or brew install lua

raku:
  title: Raku
  aliases: [perl6]
  extensions: [raku, p6]
  function_like: '\A\s*(\{|->|sub\b(?!\s*MAIN)|my\s*&|\*|&\[)'
  program: [raku, rakudo]
  run: ["{program}", "{flags}", "{source}"]
  flags: [-p, -n]
  reserves_memory: true
  startup: 1
  falsy: ["false", "0", '""', "[]", "{}", "null"]
  syntax_error: SORRY!.*while compiling \S*entry\.raku
  smoke: say 6*7
  install: apt install rakudo, or brew install rakudo

bash:
  title: Bash
  extensions: [sh, bash]
  function_like: '\w\s*\(\)|\bfunction\b'
  program: [bash]
  run: ["{program}", "{source}"]
  falsy: ["false", "0"]
  syntax_error: '(?m)^\S*entry\.sh: line \d+: (syntax error|unexpected EOF)'
  out_of_memory: cannot allocate \d+ bytes
  smoke: echo $[6*7]
  install: apt install bash, or brew install bash

awk:
  title: AWK
  aliases: [gawk]
  extensions: [awk]
  function_like: '\bfunc(tion)?\b'
  program: [gawk]
  run: ["{program}", "{flags}", -f, "{source}", --]
  flags: [-M]
  falsy: ["0", '""']
  syntax_error: '(?m)^gawk: \S*entry\.awk:\d+: +\^'
  out_of_memory: (?i)cannot (re)?allocate
  smoke: BEGIN{print 6*7}
  install: apt install gawk, or brew install gawk

dc:
  title: dc
  extensions: [dc]
  program: [dc]
  run: ["{program}", -f, "{source}"]
  ways: [stdin, lines]
  minus: _
  exponents: false
  environment: {DC_LINE_LENGTH: "0"}
  falsy: ["0"]
  crash: "(?m)^\\S*dc: "
  smoke: 6 7*p
  install: apt install dc

jq:
  title: jq
  extensions: [jq]
  function_like: '\bdef\b'
  program: [jq]
  run: ["{program}", "{flags}", -f, "{source}"]
  flags: [-r, -R, -s, -n, -c, -j]
  ways: [json, stdin, lines]
  falsy: ["false", "null"]
  syntax_error: 'jq: \d+ compile error'
  out_of_memory: cannot allocate memory
  smoke: 6*7
  install: apt install jq, or brew install jq

cpp:
  title: C++ (gcc)
  aliases: [c++]
  extensions: [cpp, cc, cxx]
  function_like: '(?s)\A(?!.*main)'
  program: [g++]
  compile: ["{program}", -std=gnu++20, -fpermissive, -w, -O0, "{flags}", "{source}", -o, "{built}"]
  run: ["{built}"]
  flags: [-O1, -O2, -O3, -std=gnu++11, -std=gnu++17]
  ordered_flags: [-O1, -O2, -O3, -std=gnu++11, -std=gnu++17]
  reserves_memory: true
  falsy: ["false", "0"]
  out_of_memory: std::bad_alloc
  smoke: "#import<cstdio>\nint main(){printf(\"%d\",6*7);}"
  install: apt install g++, or xcode-select --install

java:
  title: Java
  extensions: [java]
  function_like: '(?s)\A(?!.*main)'
  program: [java]
  compile: ["{program}", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "{inside}/JavaBuilder.java", "{source}", "{built}"]
  run: ["{program}", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", -Xms16m, "-Xmx{memory}m", -jar, "{built}"]
  mounts: [/etc/java*]
  reserves_memory: true
  startup: 0.5
  falsy: ["false"]
  out_of_memory: java\.lang\.OutOfMemoryError
  smoke: interface M{static void main(String[]a){System.out.print(6*7);}}
  install: apt install default-jdk-headless, or brew install openjdk

rust:
  title: Rust
  extensions: [rs]
  function_like: '(?s)\A(?!.*main)'
  program: [rustc]
  compile: ["{program}", --edition=2021, -Awarnings, -Cstrip=debuginfo, "{flags}", "{source}", -o, "{built}"]
  run: ["{built}"]
  flags: [-O]
  reserves_memory: true
  falsy: ["false"]
  out_of_memory: memory allocation of \d+ bytes failed
  smoke: fn main(){print!("{}",6*7)}
  install: apt install rustc, or brew install rust

vyxal:
  title: Vyxal
  extensions: [vy, vyxal]
  program: [vyxal]
  python_package: vyxal
  run: ["{program}", -s, -m, vyxal, "{source}", "{letters}"]
  # Left out: flags that take code or files from elsewhere, or that run test cases.
  flags: [H, j, L, s, M, m, Ṁ, a, d, r, S, C, O, o, l, G, g, W, Ṡ, R, D, U, Ṫ, ṡ, Z, J, t, P, ḋ, V, "?", "2", "3"]
  ordered_flags: [j, L, s, d, S, C, G, g, W, Ṫ, ṡ, J]
  ways: [literal, argv, stdin]
  literals_as_arguments: true
  warm: [runpy, vyxal.main]
  seed_variable: PYTHONHASHSEED
  environment: {OPENBLAS_NUM_THREADS: "1"}
  reserves_memory: true
  startup: 4
  code_page: vyxal
  falsy: ["false", "0", '""', "[]"]
  out_of_memory: (?m)^MemoryError
  smoke: 6 7*
  install: pipx install vyxal

thunno2:
  title: Thunno 2
  aliases: [thunno]
  extensions: [thunno, thunno2]
  program: [thunno2]
  python_package: thunno2
  run: ["{program}", -s, -c, "from thunno2.run import from_cmdline as run;run()", "{source}", "{letters}"]
  flags: [W, E, Z, T, H, B, ḃ, +, c, r, d, J, j, N, n, Ṡ, ṡ, S, s, P, p, L, l, h, t, O, o]
  ordered_flags: [Z, T, H, B, ḃ, +, J, j, N, n, Ṡ, ṡ, S, s, P, p, L, l, h, t]
  ways: [literal, stdin]
  warm: [thunno2.run]
  seed_variable: PYTHONHASHSEED
  startup: 1
  code_page: thunno2
  crash: "An error occurred: "
  falsy: ["false", "0", '""', "[]"]
  out_of_memory: MemoryError
  smoke: 6 7×
  install: pipx install thunno2

jelly:
  title: Jelly
  extensions: [jelly]
  program: [jelly]
  python_package: jelly
  run: ["{program}", -s, -m, jelly, fu, "{source}"]
  ways: [literal, argv, stdin]
  literals_as_arguments: true
  warm: [runpy, jelly, sympy]
  seed_variable: PYTHONHASHSEED
  startup: 3
  code_page: jelly
  falsy: ["0", '""', "[]"]
  out_of_memory: (?m)^MemoryError
  smoke: 6×7
  # The PyPI package of this name is unrelated.
  install: pipx install git+https://github.com/DennisMitchell/jellylanguage, or set GOLF_JUDGE_JELLY to a checkout of it
