title: AWK
aliases: [gawk]
heading: '(gnu |[gmn])?awk( v?[3-5]([.+][\w.+]*)?)?'
extensions: [awk]
keeps_extensions: true
function_like: '\bfunc(tion)?\b'
program: [gawk]
run: ["{program}", "{flags}", -f, "{source}", --]
flags: [-M]
falsy: ["0", '""']
syntax_error: '(?m)^gawk: \S*entry\.awk:\d+: +\^'
out_of_memory: (?i)cannot (re)?allocate
tested_with: "gawk 5.2"
smoke: BEGIN{print 6*7}
packages: {apt: [gawk], brew: [gawk]}
