title: Retina
heading: 'retina( ?v?1(\.[\d.]+)?)?'
notes: >-
  Version 1. Under `io: open` integers may be unary, as `111`.
extensions: [ret]
keeps_extensions: true
program: [retina, Retina]
run: ["{program}", "{source}"]
ways: [stdin, lines, json]
final_newline: false
integer_forms: [unary]
# The makers' release runs on .NET Core, and a build may run on Mono.
environment: {DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1", MONO_DISABLE_SHARED_AREA: "1", MONO_DEBUG: no-gdb-backtrace}
mounts: [/etc/mono]
reserves_memory: true
startup: 1
code_page: pyth
falsy: ["0", '""']
syntax_error: 'ArgumentException: parsing |RegexParseException'
out_of_memory: System\.OutOfMemoryException
tested_with: "1.2 on Mono 6.8"
smoke: "6\n42"
install: get it as https://github.com/m-ender/retina#running-retina says, and set GOLF_JUDGE_RETINA to the executable
