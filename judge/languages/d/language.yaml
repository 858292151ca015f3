title: D
aliases: [dlang]
heading: 'd( ?2| language)?( \(?(dmd|gdc|ldc)\)?)?'
extensions: [d]
program: [gdc]
compile: ["{program}", -O0, -o, "{built}", "{source}"]
run: ["{built}"]
compile_function: ["{program}", -O0, -o, "{built}", "{home}/call.d", "{folder}/judge_runtime.d"]
driver: ["{built}"]
driver_input: tokens
calls: [function]
typings: {long: integers as long}
function_like: '(?s)\A(?!.*\bmain\s*\()'
reserves_memory: true
falsy: ["false", "0", "null"]
unbound_name: "undefined identifier .(\\w+)"
out_of_memory: OutOfMemoryError
misread: ConvException|FormatException
smoke: import std.stdio;void main(){write(6*7);}
smoke_function: n=>n*7
tested_with: "GDC 12"
packages: {apt: [gdc]}
notes: >-
  GDC compiles it. A function, template or lambda is given `int`, `double`, `string` and arrays of them. Its imports are counted.
