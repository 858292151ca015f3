title: C# (.NET)
aliases: [dotnet]
based_on: csharp
version_of: csharp
heading: '(c ?#|c ?sharp|c♯)( ?\d\d?(\.\d)?\+?)?( ?\(?(\.net( ?core| framework)?|visual c# compiler|roslyn)[ \d.+]*\)?)?( (with|using|\+|/) linq| linq| function)?'
extensions: [csnet, cs]
# A `dotnet` on PATH may be only the runtime, with no compiler.
program: ["{environment}/lib/dotnet/dotnet"]
mounts: ["{environment}"]
compile: [/bin/sh, "{folder}/launch.sh", "{program}", compile, -warn:0, -unsafe, "-codepage:65001", "-out:{built}", "{source}"]
run: [/bin/sh, "{folder}/launch.sh", "{program}", run, "{memory}", "{built}"]
compile_function: ["{python}", -IS, "{folder}/../csharp/csharp_builder.py", /bin/sh, "{folder}/launch.sh", "{program}", compile, --, "{built}", function, "{home}"]
driver: [/bin/sh, "{folder}/launch.sh", "{program}", run, "{memory}", "{built}"]
# The first two would make files and sockets that the sandbox does not allow.
environment: {DOTNET_EnableDiagnostics: "0", DOTNET_EnableWriteXorExecute: "0", DOTNET_TieredPGO: "0", DOTNET_CLI_TELEMETRY_OPTOUT: "1"}
startup: 0.5
version: [--list-sdks]
smoke: Console.Write(6*7);
tested_with: "10.0"
packages: {conda: [dotnet-sdk=10]}
notes: >-
  As C# on Mono, but it is the C# of today, with the usings that a new project has by itself, such as `System` and `System.Linq`.
  No NuGet package can be used.
