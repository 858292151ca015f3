title: K (oK)
heading: 'k ?\( ?ok ?\)|(k ?/ ?)?ok'
# It follows K5 and K6, in which many posts that say only "K" were written.
stands_in_for: 'k[56]?'
notes: As ngn/k, but text is code points, and every number is a double.
extensions: [ok, k]
checkout: https://github.com/JohnEarnest/ok
checkout_file: oK.js
program: [node, nodejs]
run: ["{program}", "{folder}/ok_driver.cjs", "{checkout}", "{source}"]
driver: ["{program}", "{folder}/ok_driver.cjs", "{checkout}"]
driver_input: tokens
calls: [function]
typings: {characters: text of one character as an atom}
text_is_list: true
silent_functions: true
reads_input: '[01]:'
ways: [stdin, json, lines]
processes: 1
reserves_memory: true
startup: 1
falsy: ["0", "[]"]
syntax_error: \ASyntaxError
out_of_memory: heap out of memory
unbound_name: the name '(\w+)' has not been defined
tested_with: "a checkout"
smoke: 7*.(0:"")
smoke_function: 7*
packages: {apt: [nodejs], brew: [node]}
