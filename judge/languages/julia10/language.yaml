title: Julia 1.0
based_on: julia
version_of: julia
year: 2018
heading: 'julia( ?v?1(\.x|\.0(\.\w+)?)?| ?[>≥]=? ?v?(0\.7|1\.0|1)(\.0)?| ?v?(0\.7|1\.0|1)(\.0)?\+)?'
stands_in_for: 'julia ?v?0\.7(\.\w+)?'
extensions: [jl10, jl]
program: ["{environment}/bin/julia"]
tested_with: "1.0"
# The package allows any SuiteSparse, but starts with errors beside a newer one.
packages: {conda: [julia=1.0, suitesparse=4.5]}
