title: Wumpus
extensions: [wumpus]
checkout: https://github.com/m-ender/wumpus
checkout_file: wumpus.rb
program: [ruby]
run: ["{program}", --disable-gems, "{checkout}/wumpus.rb", "{source}"]
ways: [stdin, lines]
exponents: false
reserves_memory: true
startup: 1
falsy: ["0", '""']
crash: (?m)^\S+\.rb:\d+:in
out_of_memory: NoMemoryError
tested_with: "a checkout"
smoke: I7*O@
packages: {apt: [ruby], brew: [ruby]}
