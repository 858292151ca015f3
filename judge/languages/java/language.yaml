title: Java
heading: 'java( se)?( ?(1\.)?(?P<version>\d\d?)\+?)?( ?\(?((open ?)?jdk|java)[ \d.+]*\)?)?( (lambda|function|program))?'
extensions: [java]
keeps_extensions: true
function_like: '(?s)\A(?!.*\bmain\s*\()'
program: [java]
compile: ["{program}", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "{folder}/JavaBuilder.java", "{source}", "{built}"]
run: ["{program}", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", -Xms16m, "-Xmx{memory}m", -jar, "{built}"]
compile_function: ["{program}", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "{folder}/FunctionBuilder.java", "{home}", "{built}", "{folder}/driver", "{folder}/EntryCompiler.java"]
driver: ["{program}", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", -Xms16m, "-Xmx{memory}m", -cp, "{built}", driver.Driver]
driver_input: tokens
calls: [function, curried, grouped]
typings: {long: integers as long, double: integers as double}
processes: 2
mounts: [/etc/java*]
reserves_memory: true
startup: 0.5
falsy: ["false"]
out_of_memory: java\.lang\.OutOfMemoryError
missing_library: 'package (\S+) does not exist'
tested_with: "17"
smoke: interface M{static void main(String[]a){System.out.print(6*7);}}
packages: {apt: [default-jdk-headless], brew: [openjdk]}
smoke_function: n->n*7
notes: >-
  A class may have any name, and the first with a `main` method is started. A function is a
  lambda, a method reference or a method, with any helpers and imports before or after it. A
  lambda gets the first usual types with which it compiles, and its last parameters may be spare:
  unused, as in `v->`, or set before they are read.
  `char[]` for text needs `io: open`. A lambda in a field and a snippet are not taken.
