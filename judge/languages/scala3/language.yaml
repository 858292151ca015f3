title: Scala 3
aliases: [dotty]
based_on: scala
version_of: scala
heading: 'scala( ?\(?(?P<version>3(\.\d+)?)(\.\w+)*\+?\)?)?( \(?script\)?)?'
extensions: [scala3, scala]
program: ["{environment}/bin/scalac"]
compile: [/bin/sh, "{folder}/launch.sh", "{program}", "{memory}", program, "{source}", "{built}"]
run: [/bin/sh, "{folder}/launch.sh", "{program}", "{memory}", run, "{built}"]
compile_function: [/bin/sh, "{folder}/launch.sh", "{program}", "{memory}", function, "{home}", "{built}"]
driver: [/bin/sh, "{folder}/launch.sh", "{program}", "{memory}", drive, "{built}"]
missing_library: 'value (\w+) is not a member of (?:org|com|scala)\b'
tested_with: "3.4"
# conda-forge's 3.7 lacks the compiler.
packages: {conda: [scala3=3.4]}
notes: As Scala 2, and a program may be a `@main` method.
