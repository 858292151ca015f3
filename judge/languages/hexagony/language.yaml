title: Hexagony
extensions: [hxg]
checkout: https://github.com/m-ender/hexagony
checkout_file: hexagony.rb
program: [ruby]
run: ["{program}", --disable-gems, "{checkout}/interpreter.rb", "{source}"]
ways: [stdin, lines]
exponents: false
reserves_memory: true
startup: 1
falsy: ["0", '""']
out_of_memory: NoMemoryError
tested_with: "a checkout"
smoke: 42!@
packages: {apt: [ruby], brew: [ruby]}
