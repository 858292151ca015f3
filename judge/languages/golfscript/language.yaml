title: GolfScript
notes: Programs only, so a block is not called. `literal` writes a list as `[1 2]`, for `~`.
extensions: [gs, golfscript]
checkout: https://github.com/darrenks/golfscript
checkout_file: golfscript.rb
program: [ruby]
run: ["{program}", --disable-gems, "{checkout}/golfscript.rb", "{flags}", "{source}"]
flags: [-q, -n, -r]
ways: [stdin, literal, lines]
literal_separator: " "
exponents: false
reserves_memory: true
startup: 1
falsy: ["0", '""', "[]"]
out_of_memory: NoMemoryError
tested_with: "a checkout"
smoke: "~7*"
packages: {apt: [ruby], brew: [ruby]}
