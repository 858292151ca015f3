title: Crystal
heading: 'crystal( v?(?P<version>[01]\.[\d.]+)\+?)?'
extensions: [cr]
function_like: '\A(def |->)'
program: [crystal]
compile: ["{program}", build, --no-debug, --no-color, --single-module, --threads=1, -o, "{built}", "{source}"]
run: ["{built}"]
# The collector otherwise starts a thread for each core.
environment: {GC_MARKERS: "1"}
reserves_memory: true
falsy: ["false", "null"]
out_of_memory: (?i)out of memory
misread: \((ArgumentError|IndexError|NilAssertionError|IO::EOFError)\)
tested_with: "1.6"
smoke: p 6*7
packages: {apt: [crystal], brew: [crystal]}
