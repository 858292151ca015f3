title: F#
aliases: [f#]
heading: '(f ?#|f ?sharp)( ?\d\d?(\.\d)?)?( ?\(?\.net( ?core)?[ \d.+]*\)?)?'
stands_in_for: 'f ?# ?\(?(mono|interactive)\)?'
extensions: [fs, fsx]
# A `dotnet` on PATH may be only the runtime, with no compiler.
program: ["{environment}/lib/dotnet/dotnet"]
mounts: ["{environment}"]
compile: [/bin/sh, "{folder}/launch.sh", "{program}", compile, "{built}", "{source}"]
run: [/bin/sh, "{folder}/launch.sh", "{program}", run, "{memory}", "{built}"]
compile_function: [/bin/sh, "{folder}/launch.sh", "{program}", compile, "{built}", "{folder}/Runtime.fs", "{home}/call.fs"]
driver: [/bin/sh, "{folder}/launch.sh", "{program}", run, "{memory}", "{built}"]
driver_input: tokens
calls: [function]
typings:
  tuple: the arguments as one tuple
  declared: "the arguments as int, float, string and lists of them"
silent_functions: true
function_like: '(?s)\A(?!.*(EntryPoint|\bstdin\b|Console\.Read))'
# The first two would make files and sockets that the sandbox does not allow.
environment: {DOTNET_EnableDiagnostics: "0", DOTNET_EnableWriteXorExecute: "0", DOTNET_TieredPGO: "0", DOTNET_CLI_TELEMETRY_OPTOUT: "1"}
reserves_memory: true
startup: 0.5
processes: 1
falsy: ["false"]
unbound_name: "The value or constructor '(\\w+)' is not defined"
out_of_memory: System\.OutOfMemoryException
misread: System\.FormatException
version: [--list-sdks]
smoke: printf"%d"(6*7)
smoke_function: (*)7
tested_with: ".NET 10.0"
packages: {conda: [dotnet-sdk=10]}
notes: >-
  The last expression is called if it is a function, and otherwise the last `let` that no other uses. Its arguments
  get the types that the compiler infers.
