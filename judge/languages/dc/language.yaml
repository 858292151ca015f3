title: dc
heading: '(gnu )?dc'
extensions: [dc]
keeps_extensions: true
program: [dc]
run: ["{program}", -f, "{source}"]
flags: [-e]
run_with:
  -e: ["{program}", -e, "{code}"]
# In a file, it is an error for Q to leave more levels than there are.
flag_hints: {-e: Q}
ways: [stdin, lines]
minus: _
exponents: false
environment: {DC_LINE_LENGTH: "0"}
falsy: ["0"]
crash: "(?m)^\\S*dc: "
tested_with: "GNU bc 1.07"
smoke: 6 7*p
packages: {apt: [dc]}
