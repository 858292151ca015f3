title: Scala 2
heading: 'scala( ?\(?2(\.\d+)*\+?\)?)?( \(?script\)?)?'
year: 2019
extensions: [scala]
keeps_extensions: true
program: [scalac]
compile: [/bin/sh, "{folder}/launch.sh", "{program}", "{memory}", program, "{source}", "{built}"]
run: [/bin/sh, "{folder}/launch.sh", "{program}", "{memory}", run, "{built}"]
compile_function: [/bin/sh, "{folder}/launch.sh", "{program}", "{memory}", function, "{home}", "{built}"]
driver: [/bin/sh, "{folder}/launch.sh", "{program}", "{memory}", drive, "{built}"]
driver_input: tokens
calls: [function, curried]
typings: {long: integers as Long, double: integers as Double}
silent_functions: true
mounts: [/etc/java*]
reserves_memory: true
startup: 1.5
processes: 1
falsy: ["false"]
out_of_memory: java\.lang\.OutOfMemoryError
missing_library: 'object (\w+) is not a member of package'
misread: java\.lang\.NumberFormatException
version: [-version]
smoke: print(6*7)
smoke_function: _*7
oldest: "2.11"
tested_with: "2.13"
packages: {conda: [scala2]}
notes: >-
  A program is a script or an object. A function is a `def`, a `val` or a literal, which may
  use placeholders, and gets the first usual types with which it compiles.
