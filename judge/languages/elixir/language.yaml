title: Elixir
heading: 'elixir( ?v?(?P<version>1[.\d]*))?'
extensions: [exs, ex]
notes: A function is `&(...)`, `fn`, a `def` with or without its module, or a stream.
program: [elixir]
version: [--short-version]
run: ["{program}", "{source}"]
reads_input: 'IO\.(bin)?(get|read|stream)|:io\b|argv|import IO|File'
driver: ["{program}", "{folder}/elixir_driver.exs"]
driver_input: tokens
calls: [function, curried, endless]
# One scheduler that does not spin, since processor time is what is limited.
environment:
  ERL_FLAGS: +S 1:1 +SDcpu 1:1 +SDio 1 +A 1 +sbwt none +sbwtdcpu none +sbwtdio none
  ERL_CRASH_DUMP_SECONDS: "0"
silent_functions: true
reserves_memory: true
processes: 1
startup: 2
falsy: ["false", "null"]
syntax_error: '\*\* \((Syntax|TokenMissing|Compile|MismatchedDelimiter)Error\)'
out_of_memory: Cannot (re)?allocate \d+ bytes
unbound_name: 'undefined (?:function|variable) "?(\w+)'
misread: '(Argument|Match|FunctionClause|Arithmetic)Error'
run_piped: ["{program}", -e, 'Code.eval_string(File.read!("{source}"), [], file: "{source}")']
tested_with: "1.14"
smoke: IO.puts 6*7
smoke_function: '&(&1*7)'
packages: {apt: [elixir], brew: [elixir]}
