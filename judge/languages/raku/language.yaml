title: Raku
aliases: [perl6]
heading: '(raku(do)?|perl ?6)( \(?(perl ?6|raku(do)?)[ \d.]*\)?){0,2}'
extensions: [raku, p6]
keeps_extensions: true
function_like: '\A\s*(\{|->|sub\b(?!\s*MAIN)|my\s*&|\*|&\[)'
program: [raku, rakudo]
run: ["{program}", "{flags}", "{source}"]
flags: [-p, -n]
reserves_memory: true
startup: 1
falsy: ["false", "0", '""', "[]", "{}", "null"]
syntax_error: SORRY!.*while compiling \S*entry\.raku
tested_with: "Rakudo 2022.12"
smoke: say 6*7
packages: {apt: [rakudo], brew: [rakudo]}
