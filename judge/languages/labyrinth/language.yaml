title: Labyrinth
extensions: [lab]
checkout: https://github.com/m-ender/labyrinth
checkout_file: labyrinth.rb
program: [ruby]
run: ["{program}", --disable-gems, "{checkout}/interpreter.rb", "{source}"]
ways: [stdin, lines]
exponents: false
reserves_memory: true
startup: 1
falsy: ["0", '""']
out_of_memory: NoMemoryError
tested_with: "a checkout"
smoke: "?_7*!@"
packages: {apt: [ruby], brew: [ruby]}
