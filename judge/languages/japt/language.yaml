title: Japt
heading: 'japt( ?v?1(\.[\d.]+)?)?'
notes: Version 1.4.6. A flag takes no value. Nested lists are printed flat, except under `-Q`.
extensions: [japt]
checkout: https://github.com/ETHproductions/japt
checkout_file: src/japt-interpreter.js
program: [node, nodejs]
run: ["{program}", "{folder}/japt_runner.cjs", "{checkout}/src/japt-interpreter.js", "{source}", "{letters}"]
# Left out: the values that -g, -F and -E can take.
flags: [-m, -d, -e, -f, -æ, -E, -h, -g, -P, -Q, -R, -S, -x, "-!", -¡, -N, -F]
ways: [json]
reserves_memory: true
startup: 1
code_page: pyth
falsy: ["false", "0", '""', "null", nan]
syntax_error: (?m)^SyntaxError
out_of_memory: heap out of memory
tested_with: "a checkout"
smoke: U*7
packages: {apt: [nodejs], brew: [node]}
