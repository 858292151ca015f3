title: Brain-Flak
# Mini-Flak is a subset.
heading: '(brain|mini)[- ]?flak'
extensions: [flak]
checkout: https://github.com/DJMcMayhem/Brain-Flak
checkout_file: brain_flak.rb
program: [ruby]
run: ["{program}", --disable-gems, "{checkout}/brain_flak.rb", "{flags}", "{source}"]
flags: [-a, -A, -c, -r]
ordered_flags: [-a, -A, -c]
ways: [argv]
exponents: false
reserves_memory: true
startup: 1
falsy: ["0", '""']
crash: (?m)^Error at character
out_of_memory: NoMemoryError
tested_with: "a checkout"
smoke: "{}(((()()()()()()())({}){}){})"
packages: {apt: [ruby], brew: [ruby]}
