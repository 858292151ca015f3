title: Groovy
heading: '(apache )?groovy( ?v?(?P<version>[1-4][.\d]*))?( script)?'
extensions: [groovy]
notes: A function is a closure, bare or assigned, or a method. Integers are `Integer` where they fit.
program: [groovy]
run: ["{program}", "{source}"]
reads_input: 'args|System\.(in|console)'
driver: ["{program}", "{folder}/GroovyDriver.groovy"]
driver_input: tokens
environment:
  JAVA_OPTS: -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xms32m -Xmx{memory}m -Dfile.encoding=UTF-8 --add-opens=java.base/java.io=ALL-UNNAMED --add-opens=java.base/java.lang=ALL-UNNAMED --add-opens=java.base/java.util=ALL-UNNAMED
silent_functions: true
mounts: [/etc/java*, /etc/groovy]
reserves_memory: true
processes: 1
startup: 4
ways: [argv, stdin, lines]
falsy: ["false", "0", '""', "[]", "{}", "null"]
syntax_error: MultipleCompilationErrorsException
out_of_memory: OutOfMemoryError
unbound_name: 'No signature of method: entry\S*\.(\w+)\(\)'
misread: 'NumberFormatException|IndexOutOfBoundsException|MissingMethodException'
run_piped: ["{program}", -e, "evaluate(new FileInputStream('{source}').getText('UTF-8'))"]
tested_with: "2.4"
smoke: print 6*7
smoke_function: '{it*7}'
packages: {apt: [groovy], brew: [groovy]}
