title: Kotlin
heading: 'kotlin( ?\(?v?[12](\.\d+)*\+?\)?)?( ?\(?(script|jvm|lambda)\)?)?'
extensions: [kt, kts]
program: [kotlinc]
compile: [/bin/sh, "{folder}/launch.sh", "{program}", "{memory}", program, "{source}", "{built}"]
run: [/bin/sh, "{folder}/launch.sh", "{program}", "{memory}", run, "{built}"]
compile_function: [/bin/sh, "{folder}/launch.sh", "{program}", "{memory}", function, "{home}", "{built}"]
driver: [/bin/sh, "{folder}/launch.sh", "{program}", "{memory}", drive, "{built}"]
driver_input: tokens
calls: [function]
typings: {long: integers as Long, double: integers as Double}
mounts: [/etc/java*]
reserves_memory: true
startup: 1
processes: 1
falsy: ["false"]
out_of_memory: java\.lang\.OutOfMemoryError
misread: java\.lang\.NumberFormatException
version: [-version]
smoke: fun main()=print(6*7)
smoke_function: "{it*7}"
tested_with: "2.3"
packages: {conda: [kotlin]}
notes: >-
  A program has a `main` or is a script. A function is a `fun`, a `val` or a lambda, which may take
  its first argument as `this`, and gets the first usual types with which it compiles. None is curried.
