title: Brachylog
heading: 'brachylog( ?v?2| newer)?'
notes: >-
  Version 2. The main predicate gets one argument as its input, and several as a list. Failure is falsy,
  and success is truthy. Input through the output variable, and generators, are not taken.
extensions: [brachylog]
checkout: https://github.com/JCumin/Brachylog
checkout_file: src/brachylog.pl
program: [swipl]
run: ["{program}", -q, -f, none, "{folder}/brachylog_driver.pro", "{checkout}", "{source}"]
driver: ["{program}", -q, -f, none, "{folder}/brachylog_driver.pro", "{checkout}"]
driver_input: tokens
calls: [function]
function_like: '^'
ways: [stdin]
processes: 1
reserves_memory: true
startup: 6
code_page: brachylog
falsy: ["false"]
syntax_error: (?m)^SyntaxError
out_of_memory: resource_error
tested_with: "a checkout"
smoke: ∧42w
smoke_function: ×₇
# Debian's swi-prolog-core lacks the JSON library that the driver uses.
packages: {apt: [swi-prolog-nox], brew: [swi-prolog]}
