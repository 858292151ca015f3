title: C# (Mono)
aliases: [c#, cs]
heading: '(c ?#|c ?sharp|c♯)( ?[1-7](\.\d)?\+?)?( ?\(?(\.net( framework[ \d.]*| ?[1-4](\.\d+)*)?|(mono( c# compiler)?|mcs|visual c# compiler)[ \d.]*)\)?)?( (with|using|\+|/) linq| linq| function)?'
year: 2019
extensions: [cs]
keeps_extensions: true
program: [mcs]
compile: ["{python}", -IS, "{folder}/csharp_builder.py", "{program}", "-r:System.Numerics", --, "{built}", program, "{source}"]
run: [/usr/bin/env, mono, "{built}"]
compile_function: ["{python}", -IS, "{folder}/csharp_builder.py", "{program}", "-r:System.Numerics", --, "{built}", function, "{home}"]
driver: [/usr/bin/env, mono, "{built}"]
driver_input: tokens
calls: [function, curried, grouped]
typings: {long: integers as long, double: integers as double}
function_like: '(?s)\A(?!.*\bMain\s*\()'
environment: {MONO_DISABLE_SHARED_AREA: "1", MONO_DEBUG: no-gdb-backtrace}
mounts: [/etc/mono]
reserves_memory: true
startup: 0.3
processes: 2
falsy: ["false"]
out_of_memory: System\.OutOfMemoryException
misread: System\.FormatException
smoke: class P{static void Main(){System.Console.Write(6*7);}}
smoke_function: n=>n*7
tested_with: "6.8"
packages: {apt: [mono-mcs, libmono-system-numerics4.0-cil], brew: [mono]}
notes: >-
  It is C# 7 without local functions, but with top-level statements. A function
  is a lambda or a method, and its `using`s are counted. A lambda gets the first usual types with
  which it compiles.
