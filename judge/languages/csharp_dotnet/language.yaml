title: C# (.NET)
aliases: [dotnet]
based_on: csharp
version_of: csharp
heading: '(c ?#|c ?sharp|c♯)( ?\d\d?(\.\d)?\+?)?( ?\(?(\.net( ?core| framework)?|visual c# compiler|roslyn)[ \d.+]*\)?)?( (with|using|\+|/) linq| linq| function)?'
extensions: [csnet, cs]
# A `dotnet` on PATH may be only the runtime, with no compiler.
program: ["{environment}/lib/dotnet/dotnet"]
mounts: ["{environment}"]
compile: [/bin/sh, "{folder}/launch.sh", "{program}", compile, "{flags}", -warn:0, -unsafe, "-codepage:65001", "-out:{built}", "{source}"]
run: [/bin/sh, "{folder}/launch.sh", "{program}", run, "{memory}", "{built}"]
compile_function: ["{python}", -IS, "{folder}/../csharp/csharp_builder.py", /bin/sh, "{folder}/launch.sh", "{program}", compile, "{flags}", --, "{built}", function, "{home}"]
driver: [/bin/sh, "{folder}/launch.sh", "{program}", run, "{memory}", "{built}"]
# The first two would make files and sockets that the sandbox does not allow.
environment: {DOTNET_EnableDiagnostics: "0", DOTNET_EnableWriteXorExecute: "0", DOTNET_TieredPGO: "0", DOTNET_CLI_TELEMETRY_OPTOUT: "1"}
flags: [--implicit-usings]
# Posts for .NET 6 and later lean on them without saying so.
post_flags:
  --implicit-usings: '\A(?!.*\busing\b)(?=.*((?<!\.)\b(Console|Math|Enumerable|Convert|String|Array|List|Func)[.<]|\.(Select|Where|Sum|Aggregate|OrderBy|Count|All|Any|Max|Min|Zip|Skip|Take|Distinct|ToList)\())'
startup: 0.5
version: [--list-sdks]
smoke: System.Console.Write(6*7);
tested_with: "10.0"
packages: {conda: [dotnet-sdk=10]}
notes: >-
  As C# on Mono, but it is the C# of today, and its `using`s are counted too. `--implicit-usings` gives those that a new
  project has by itself, such as `System` and `System.Linq`, and a post with no `using` gets it. No NuGet package can be used.
