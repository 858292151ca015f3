title: Standard ML
heading: '(sml|standard ml)( ?\(?poly/?ml\)?)?'
stands_in_for: '(sml|standard ml) ?[(/]?(mlton|(sml/)?nj|moscow ml)\)?'
extensions: [sml]
program: [poly]
version: [-v]
run: ["{program}", --script, "{folder}/sml_driver.sml", program, "{source}"]
ways: [stdin, lines]
reads_input: TextIO|Posix
driver: ["{program}", --script, "{folder}/sml_driver.sml", function]
driver_input: tokens
function_like: '(?s)\A(?!.*stdIn)'
silent_functions: true
reserves_memory: true
minus: "~"
falsy: ["false"]
syntax_error: '(?m)^SyntaxError'
out_of_memory: Run out of store
unbound_name: 'Value or constructor \((\S+)\) has not been declared'
smoke: print(Int.toString(6*7))
smoke_function: fn n=>n*7
tested_with: "Poly/ML 5.7"
packages: {apt: [polyml], brew: [polyml]}
notes: Poly/ML runs it. The last function that the source gives or binds is called, with a tuple or curried.
