title: CoffeeScript
based_on: javascript
aliases: [coffee]
heading: 'coffee[ -]?script( ?v?2(\.\d+)*)?'
stands_in_for: 'coffee[ -]?script ?v?1(\.\d+)*'
extensions: [coffee]
program: [coffee]
compile: [/bin/sh, -c, '"$0" --bare --print --compile "$1" >"$2"', "{program}", "{source}", "{built}"]
run: [/usr/bin/env, node, --require, "{folder}/../javascript/javascript_shell.cjs", "{built}"]
driver: [/usr/bin/env, node, --require, "{folder}/../javascript/compiled.cjs", "{folder}/../javascript/javascript_driver.cjs", "{built}"]
screener: []
shaver: ""
run_piped: []
function_like: '[-=]>'
smoke: console.log 6*7
smoke_function: (n)->n*7
tested_with: "2.7"
packages: {npm: [coffeescript@2]}
notes: It is run as the JavaScript that it compiles to.
