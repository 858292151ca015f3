title: Go
aliases: [golang]
heading: 'go(lang)?( v?(?P<version>1\.[\d.]+)\+?)?'
extensions: [go]
function_like: '(?s)\A(?!.*\bfunc\s+main\b)'
program: [go]
version: [version]
environment: {CGO_ENABLED: '0', GO111MODULE: 'off', GOTOOLCHAIN: local, GOTELEMETRY: 'off'}
# From 1.20, Go ships its library uncompiled. These are the packages that golfers and the driver use.
# A name that ends in `...` may be missing from an older Go.
prepare: [/usr/bin/env, "GOCACHE={cache}", "{program}", build, bufio, fmt, io/ioutil, math/..., reflect,
  regexp, sort, strings, time, maps..., slices...]
compile: [/bin/sh, "{folder}/build.sh", "{program}", "{cache}", -o, "{built}", "{source}"]
run: ["{built}"]
compile_function: [/bin/sh, "{folder}/build.sh", "{program}", "{cache}", -o, "{built}", "{home}/call.go", "{home}/driver.go"]
driver: ["{built}"]
driver_input: tokens
reserves_memory: true
falsy: ["false"]
out_of_memory: 'runtime: out of memory|cannot allocate memory'
notes: >-
  A `func` literal or declaration after its imports, with no `main`; it needs no `package` clause.
  Several results count as a list. The built-in `print` writes to standard error, which is no answer.
includes_source: go:embed
tested_with: "1.19"
smoke: package main;import"os";func main(){os.Stdout.WriteString("42")}
smoke_function: func(n int)int{return n*7}
packages: {apt: [golang-go], brew: [go]}
