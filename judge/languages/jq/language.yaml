title: jq
extensions: [jq]
keeps_extensions: true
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
