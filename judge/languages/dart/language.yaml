title: Dart
heading: 'dart(lang| vm)?( ?\(?v?(?P<version>[23](\.\d+)?)(\.\d+)?\)?)?'
stands_in_for: 'dart ?v?1(\.\d+)*'
extensions: [dart]
program: [dart]
compile: ["{program}", --disable-dart-dev, --snapshot-kind=kernel, "--snapshot={built}", "{source}"]
run: ["{program}", --disable-dart-dev, "{built}"]
compile_function: ["{program}", --disable-dart-dev, --snapshot-kind=kernel, "--snapshot={built}", "{home}/driver.dart"]
driver: ["{program}", --disable-dart-dev, "{built}"]
driver_input: tokens
typings: {typed: "lists with their items' type, such as List<int>"}
function_like: '(?s)\A(?!.*\bmain\s*\()'
ways: [argv, stdin, lines]
reserves_memory: true
startup: 0.5
processes: 1
falsy: ["false"]
unbound_name: "(?:Undefined name|Method not found:) '(\\w+)'"
out_of_memory: Out of Memory|Exhausted heap
misread: FormatException|RangeError
smoke: main(a)=>print(int.parse(a[0])*7);
smoke_function: (n)=>n*7
tested_with: "2.18"
# Most posts are older than Dart 3, which refuses much of what they do.
packages: {conda: [dart-sdk=2.18]}
notes: A function is a declaration or a bare `(x)=>`. Lists are `List<dynamic>`, or else have their items' type.
