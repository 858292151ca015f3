title: Clojure
heading: 'clojure( ?v?1[.\d]*)?( ?(/|&|and) ?clojure ?script)?'
extensions: [clj]
notes: >-
  A function is `#(...)`, `fn`, `defn`, a built-in's name or a lazy sequence. Lists are given as vectors.
  It runs from Debian's `/usr/share/java/clojure.jar`.
program: [clojure]
version: [-e, (clojure-version)]
# The launcher takes no options for Java.
run: [/usr/bin/env, java, "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", -Xms32m, "-Xmx{memory}m", -cp, /usr/share/java/clojure.jar, clojure.main, "{source}"]
reads_input: 'read|slurp|\*in\*|System/in|command-line-args'
driver: [/usr/bin/env, java, "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", -Xms32m, "-Xmx{memory}m", --add-opens, java.base/java.io=ALL-UNNAMED, -cp, /usr/share/java/clojure.jar, clojure.main, "{folder}/clojure_driver.clj"]
driver_input: tokens
calls: [function, curried, endless]
silent_functions: true
mounts: [/etc/java*]
reserves_memory: true
processes: 1
startup: 3
ways: [stdin, json, argv, lines]
falsy: ["false", "null"]
syntax_error: 'Syntax error (reading|compiling|macroexpanding)'
out_of_memory: OutOfMemoryError
unbound_name: 'Unable to resolve symbol: (\S+)'
misread: 'EOF while reading|ClassCastException|NumberFormatException|ArityException'
tested_with: "1.11"
smoke: (pr(* 6 7))
smoke_function: '#(* % 7)'
packages: {apt: [clojure]}
