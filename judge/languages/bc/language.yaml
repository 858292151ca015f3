title: bc
heading: '(gnu )?bc'
notes: Programs only, which take numbers with `read()`. The last line needs no line end.
extensions: [bc]
program: [bc]
# With no `quit` after it, bc would go on to run the rest of the input as code.
run: ["{program}", -q, "{flags}", "{source}", "{folder}/quit.bc"]
flags: [-l]
flag_hints: {-l: '\b[scalej]\('}
ways: [stdin, lines]
exponents: false
environment: {BC_LINE_LENGTH: "0"}
falsy: ["0"]
crash: '(?m)^Runtime error|^\S*entry\.bc \d+: '
syntax_error: '(?m)^\S*entry\.bc \d+: '
tested_with: "GNU bc 1.07"
smoke: "6*7\n"
packages: {apt: [bc], brew: [bc]}
