title: Ruby
heading: 'ruby( ?([>≥]=? ?)?v?(?P<version>[34](\.\d+)?)(\.\w+)*\+?| ?[>≥]=? ?v?[12][\d.]*| ?v?[12][\d.]*\+)?'
extensions: [rb]
keeps_extensions: true
program: [ruby]
run: ["{program}", "{flags}", "{source}"]
fork_server: ["{program}", "{flags}", -r, "{folder}/ruby_fork_server.rb", "{source}", argument]
flags: [-p, -n, -l, -a, "-0", "-00", "-0777", -rprime, -rset, -rjson, -rmatrix, -rdate, -rtime, -ripaddr, -rcsv, -rbigdecimal, -rsecurerandom, -rbenchmark]
ordered_flags: [-l, "-0", "-00", "-0777"]
flag_hints: {-rprime: '\A(?!.*require).*(\.prime|\bPrime\b)', -rset: '\A(?!.*require).*(\.to_set|\bSet\b)'}
reads_input: '\$[<*_F]|(~|\bif)\s*/|(?<![.\w])(g?sub|chom?p)\b|\b(gets|readlines?|ARG[VF]|STDIN|stdin|eval|open|IO|File|send)\b|`|%x|#!'
driver: ["{program}", "{flags}", "{folder}/ruby_driver.rb"]
program_flags: [-p, -n, -l, -a, "-0", "-00", "-0777"]
falsy: ["false", "null"]
syntax_error: '(?m)^(\S*entry\.rb\d*: )?\S*entry\.rb\d*:\d+: (?!warning)'
out_of_memory: NoMemoryError|failed to allocate memory
calls: [function, curried, grouped, endless]
unbound_name: 'undefined (?:local variable or )?method .(\w+). for main'
misread: '\b(EOF|Syntax|Index|Key|Type|Argument)Error|ENOENT'
missing_library: 'cannot load such file -- (\S+)'
tested_with: "3.1"
smoke: p 6*7
smoke_function: ->n{n*7}
oldest: "2.7"
packages: {apt: [ruby], brew: [ruby]}
