title: Julia 0.6
based_on: julia
version_of: julia
year: 2017
heading: 'julia( ?v?0\.6(\.\w+)*\+?| ?[>≥]=? ?v?0\.[2-6][\d.]*| ?v?0\.[2-5][\d.]*\+)?'
stands_in_for: 'julia ?((<=?|≤) ?v?[01][\d.]*|v?0\.[1-57x](\.\w+)?)'
extensions: [jl06, jl]
program: ["{environment}/bin/julia"]
run_piped: ["{program}", --startup-file=no, --color=no, -O0, -g0, -e, 'include_string(readstring("{source}"), "{source}")']
missing_library: 'Module (\w+) not found'
tested_with: "0.6"
# The package allows any version of these libraries, but starts with errors beside newer ones.
packages: {conda: [julia=0.6, suitesparse=4.5, libgfortran=3]}
