title: Japt 2
heading: 'japt ?v?2(\.0(a0)?)?'
notes: Version 2.0a0, from the same checkout as Japt.
extensions: [japt2]
checkout: https://github.com/ETHproductions/japt
checkout_file: src/japt.js
program: [node, nodejs]
run: ["{program}", "{folder}/../japt/japt_runner.cjs", "{checkout}/src/japt.js", "{source}", "{letters}"]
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
