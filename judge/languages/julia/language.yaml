title: Julia
heading: 'julia( ?([>≥]=? ?)?v?(1(\.x)?|(?P<version>1\.[1-9]\d*)(\.\w+)*\+?)| ?[>≥]=? ?v?(0\.7|1\.0)[\d.]*| ?v?(0\.7|1|1\.0)[\d.]*\+)?'
notes: >-
  Takes `x->`, `f(x)=`, operators such as `!n=`, and bare built-ins. Integers are `Int` or `BigInt`, and
  rows are vectors or a matrix.
extensions: [jl]
program: [julia]
environment: {OPENBLAS_NUM_THREADS: "1", JULIA_NUM_THREADS: "1"}
# Compiling takes most of a short run's time, and far less without optimisation.
run: ["{program}", --startup-file=no, --color=no, -O0, -g0, "{source}"]
reads_input: 'read|stdin|STDIN|ARGS|eachline'
driver: ["{program}", --startup-file=no, --color=no, -O0, -g0, "{folder}/driver.jl"]
driver_input: tokens
typings: {wide: integers as BigInt, matrices: rows as a matrix}
row_typings: [matrices]
silent_functions: true
function_like: '\A(?![\s\S]*\b(read\w*\(|ARGS))'
ways: [stdin, argv]
processes: 1
reserves_memory: true
startup: 4
falsy: ["false", "0"]
syntax_error: '\AERROR: (LoadError: )?(ParseError|syntax)'
out_of_memory: OutOfMemoryError
unbound_name: 'UndefVarError: `?(\w+)`? not defined'
misread: '\b(Method|Argument|Bounds)Error'
run_piped: ["{program}", --startup-file=no, --color=no, -O0, -g0, -e, 'include_string(Main, read("{source}", String), "{source}")']
missing_library: 'Package (\w+) not found'
tested_with: "1.12"
smoke: print(6*7)
smoke_function: n->n*7
packages:
  conda: [julia]
  brew: [julia]
