title: TypeScript
based_on: javascript
aliases: [ts]
heading: '(type ?script|ts)( ?\(?(v?(?P<version>\d\.\d+)[\d.]*\+?|node(\.js)?)\)?)?'
stands_in_for: 'type ?script ?\(?(deno|bun)\)?'
extensions: [ts]
program: [tsc]
compile: [/usr/bin/env, node, "{folder}/transpile.cjs", "{program}", "{source}", "{built}"]
run: [/usr/bin/env, node, --require, "{folder}/../javascript/javascript_shell.cjs", "{built}"]
driver: [/usr/bin/env, node, --require, "{folder}/../javascript/compiled.cjs", "{folder}/../javascript/javascript_driver.cjs", "{built}"]
screener: []
shaver: ""
run_piped: []
interpreter_error: The source has only types
smoke: console.log(6*7 as number)
smoke_function: (n:number)=>n*7
tested_with: "5.9"
# Version 7 is no longer a JavaScript library.
packages: {npm: [typescript@5]}
notes: It is run as JavaScript once its types are removed, and they are not checked. A source that has only types is not judged.
