title: jq
heading: 'jq( ?v?(?P<version>1\.[\d.]+)\+?)?'
extensions: [jq]
keeps_extensions: true
function_like: '\bdef\b'
program: [jq]
run: ["{program}", "{flags}", -f, "{source}"]
flags: [-r, -R, -s, -n, -c, -j]
source_hints:
  "jq prints text in quotes unless it is given --flags=-r, which costs no bytes.": '\A(?![^\n]*-[rj]).*("|@|\b(tostring|implode|join|ascii_\w+)\b)'
ways: [json, stdin, lines]
falsy: ["false", "null"]
syntax_error: 'jq: \d+ compile error'
out_of_memory: cannot allocate memory
tested_with: "1.6"
smoke: 6*7
packages: {apt: [jq], brew: [jq]}
