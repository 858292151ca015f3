title: 05AB1E
heading: '(05ab1e|osabie)( ?\(?(v?2|elixir|new|rewrite)\)?)?'
notes: >-
  Programs only. Each argument is a line of input, with text in `"""`. Only 1 is truthy.
extensions: [abe, osabie]
keeps_extensions: true
program: [osabie]
run: ["{program}", "{source}", "{flags}"]
# `osabie` is one file with Elixir inside, so a program in 05AB1E has it evaluate the server.
# Under -noinput, Erlang leaves standard input to the cases.
fork_server: [/bin/sh, -c, 'ERL_FLAGS="$ERL_FLAGS -noinput" exec "$@"', sh, "{program}", "{folder}/start_server.abe"]
flags: [--no-lazy]
environment:
  JUDGE_SERVER: "{folder}/osabie_fork_server.exs"
  JUDGE_SOURCE: "{source}"
  JUDGE_FLAGS: "{letters}"
  # One scheduler that does not spin, since processor time is what is limited.
  ERL_FLAGS: +S 1:1 +SDcpu 1:1 +SDio 1 +A 1 +sbwt none +sbwtdcpu none +sbwtdio none
  ERL_CRASH_DUMP_SECONDS: "0"
ways: [literal, stdin, lines]
literal_separator: ","
# A list is read as Elixir.
literal_escapes: {"#{": '\u0023{'}
text_quotes: '"""'
exponents: false
reserves_memory: true
processes: 1
startup: 0.4
code_page: 05ab1e
falsy: ["false", "0", '""', "[]", "[0]"]
out_of_memory: Cannot (re)?allocate \d+ bytes
interpreter_error: 'env: \W*escript|\(UndefinedFunctionError\).*is not available'
version: []
tested_with: "c31668b, on Elixir 1.14"
smoke: 7*
install: >-
  build `osabie` as https://github.com/Adriandmen/05AB1E#installation-and-execution says, and put it
  on PATH or name it in GOLF_JUDGE_05AB1E
