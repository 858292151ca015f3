title: C# Interactive
aliases: [csx]
heading: '(visual )?c# ?\(?(visual )?(c# )?interactive( compiler)?\)?'
extensions: [csx]
program: [mcs]
compile:
  - "{python}"
  - -IS
  - "{folder}/../csharp/csharp_builder.py"
  - "{program}"
  - -r:System.Numerics
  - --
  - "{built}"
  - program
  - "{source}"
  # The defaults of csi, as Roslyn's csi.rsp lists them.
  - using System; using System.IO; using System.Collections.Generic; using static System.Console;
    using System.Diagnostics; using System.Dynamic; using System.Linq;
    using System.Linq.Expressions; using System.Text; using System.Threading.Tasks;
run: [/usr/bin/env, mono, "{built}"]
compile_function: ["{python}", -IS, "{folder}/../csharp/csharp_builder.py", "{program}", "-r:System.Numerics", --, "{built}", function, "{home}"]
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
smoke: Write(6*7)
smoke_function: n=>n*7
tested_with: "6.8"
packages: {apt: [mono-mcs, libmono-system-numerics4.0-cil], brew: [mono]}
notes: >-
  As C# on Mono, but with the default imports of the Visual C# Interactive
  Compiler. It has no `Print` and no `/u:` flag, and a script cannot define methods.
