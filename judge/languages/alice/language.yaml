title: Alice
extensions: [alice]
checkout: https://github.com/m-ender/alice
checkout_file: alice.rb
program: [ruby]
run: ["{program}", "{checkout}/interpreter.rb", "{source}"]
ways: [stdin, argv, lines]
exponents: false
reserves_memory: true
startup: 1
falsy: ["0", '""']
crash: (?m)^\S+\.rb:\d+:in
out_of_memory: NoMemoryError
tested_with: "a checkout"
smoke: "'4o'2o@"
packages: {apt: [ruby], brew: [ruby]}
