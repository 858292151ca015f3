title: dzaima/APL
heading: 'dzaima[/\\]apl|apl ?\(dzaima([/\\]apl)?\)'
notes: >-
  A function, bare or named, gets two arguments as `⍺` and `⍵`. An expression gets an argument at each `⎕` or `⍞`.
  Items of one shape are a matrix, or else nested. `⎕IO` is 1, or else 0.
extensions: [dzaima]
checkout: https://github.com/dzaima/APL
checkout_file: APL.jar
program: [java]
# The driver packs itself, so that Java need not compile it for each start.
compile: ["{program}", -XX:TieredStopAtLevel=1, -XX:+UseSerialGC, -XX:-UsePerfData, -cp, "{checkout}/APL.jar", "{folder}/AplDriver.java", --pack, "{built}"]
run: ["{program}", -XX:TieredStopAtLevel=1, -XX:+UseSerialGC, -XX:-UsePerfData, "-Xmx{memory}m", -cp, "{checkout}/APL.jar:{built}", AplDriver, "{source}"]
driver: ["{program}", -XX:TieredStopAtLevel=1, -XX:+UseSerialGC, -XX:-UsePerfData, "-Xmx{memory}m", -cp, "{checkout}/APL.jar:{built}", AplDriver]
driver_input: tokens
calls: [function]
typings:
  origin0: with ⎕IO←0
  nested: rows as a vector of vectors
vectors: true
text_is_list: true
reads_input: ⎕STDIN
ways: [stdin]
minus: ¯
exponents: false
processes: 1
mounts: [/etc/java*]
reserves_memory: true
startup: 0.5
code_page: dzaima
falsy: ["0"]
syntax_error: \ASyntaxError
out_of_memory: OutOfMemoryError
interpreter_error: \A(NYIError|ImplementationError)
unbound_name: '(?:non-existing variable|find the value of) (\w+)'
source_hints:
  It looks like a snippet, since it uses `⍵` or `⍺` outside braces.: '\A[^{]*[⍵⍺]'
tested_with: "5eb0a42"
smoke: 7×⎕
smoke_function: 7∘×
install: build APL.jar there, as its readme.md says
packages: {apt: [default-jdk-headless], brew: [openjdk]}
