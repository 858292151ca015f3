title: Erlang
heading: 'erlang(/otp)?( ?\d\d)?( ?\(?escript\)?)?'
extensions: [erl]
program: [escript]
run: ["{program}", "{folder}/erlang_driver.erl", program, "{source}"]
driver: ["{program}", "{folder}/erlang_driver.erl", function]
driver_input: tokens
typings: {text: a returned list of code points as text}
function_like: '(?s)\A(?!.*\bmain\()'
silent_functions: true
# One scheduler that does not spin, since processor time is what is limited.
environment:
  ERL_FLAGS: +S 1:1 +SDcpu 1:1 +SDio 1 +A 1 +sbwt none +sbwtdcpu none +sbwtdio none
  ERL_CRASH_DUMP_SECONDS: "0"
reserves_memory: true
processes: 1
startup: 2
falsy: ["false"]
syntax_error: '(?m)^SyntaxError'
out_of_memory: Cannot (re)?allocate \d+ bytes
unbound_name: "variable '(\\w+)' is unbound"
version: ["{folder}/erlang_driver.erl", version]
smoke: main(_)->io:write(6*7).
smoke_function: f(N)->N*7.
tested_with: "OTP 25"
packages: {apt: [erlang-base], brew: [erlang]}
notes: >-
  A program has a `main`. A function is a definition, which needs no `-module`, or a `fun`. Text is a list of code points.
