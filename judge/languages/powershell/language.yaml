title: PowerShell
aliases: [pwsh]
heading: '(windows )?power ?shell( core)?( ?([<>≥]=? ?)?(v|version )?[1-7]([.+][\w.+]*)?)?( (core|for windows))?|pwsh'
notes: >-
  A script is called as a function: typed values go to `param(...)`, `$args` or the pipeline, and its
  pipeline's values are the result. Script blocks, functions and filters are taken too.
extensions: [ps1]
program: [pwsh]
environment:
  POWERSHELL_TELEMETRY_OPTOUT: "1"
  POWERSHELL_UPDATECHECK: "Off"
  POWERSHELL_DIAGNOSTICS_OPTOUT: "1"
  DOTNET_EnableDiagnostics: "0"
  DOTNET_EnableWriteXorExecute: "0"
  DOTNET_TieredPGO: "0"
  NO_COLOR: "1"
  TERM: dumb
run: ["{program}", -NoProfile, -File, "{source}"]
reads_input: '(?i:read|input|args|param)'
driver: ["{program}", -NoProfile, -File, "{folder}/driver.ps1"]
driver_input: tokens
calls: [function]
typings: {pipeline: the arguments through the pipeline}
vectors: true
function_like: '\A(?![\s\S]*(?i:read-?(host|line)))'
ways: [stdin, argv]
processes: 1
reserves_memory: true
startup: 4
falsy: ["false", "0", '""', "[]", "null"]
syntax_error: '\AParserError'
out_of_memory: OutOfMemoryException|Out of memory
unbound_name: "The term '(\\w+)' is not recognized"
misread: Cannot convert
run_piped: ["{program}", -NoProfile, -Command, "[IO.File]::ReadAllText('{source}') | Invoke-Expression"]
tested_with: "7.6"
smoke: 6*7
smoke_function: param($n)$n*7
packages:
  conda: [powershell]
