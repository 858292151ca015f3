title: J-uby
heading: 'j-?uby'
notes: A function is whatever J-uby can call, a symbol included. Otherwise it is judged as Ruby is.
extensions: [juby]
based_on: ruby
checkout: https://github.com/cyoce/J-uby
checkout_file: func.rb
program: [ruby]
run: ["{program}", "{flags}", -I, "{checkout}", -r, "{folder}/juby.rb", "{source}"]
fork_server: []
driver: ["{program}", "{flags}", -I, "{checkout}", -r, "{folder}/juby.rb", -r, "{folder}/juby_finder.rb", "{folder}/../ruby/ruby_driver.rb"]
calls: [function, curried]
tested_with: "a checkout"
smoke_function: ":*&7"
packages: {apt: [ruby], brew: [ruby]}
