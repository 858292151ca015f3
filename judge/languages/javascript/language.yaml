title: JavaScript (Node.js)
aliases: [js, node]
heading: '(pure |vanilla |es ?\d+ )?(java ?script|js|node(\.? ?js)?|ecma ?(script)?|es(?= ?\d))([ (]*(v?\d[\d.x-]*+\+?|(ecma ?(script)?|es?) ?\d++[+?]?|node(\.?js)?|v8|function)\)?){0,4}'
stands_in_for: '(java ?script|js|es ?\d)\b.*\b(spidermonkey|firefox|chrome|browser|babel|rhino)\b.*'
libraries: [Lodash]
library_install: [npm, install, --silent, --prefix, "{library}", "{name}"]
library_environment: {NODE_PATH: "{library}/node_modules"}
extensions: [js, cjs]
keeps_extensions: true
program: [node, nodejs]
run: ["{program}", --require, "{folder}/javascript_shell.cjs", "{source}"]
reads_input: '\b(require|process|import|eval|Function|module|arguments|prompt|readline)\b'
driver: ["{program}", "{folder}/javascript_driver.cjs"]
screener: ["{program}", "{folder}/javascript_screener.cjs"]
shaver: javascript
bigints: true
reserves_memory: true
falsy: ["false", "0", '""', "null", nan]
syntax_error: '(?s)\A[^\n]*entry\.js:\d+\n.*SyntaxError.*\b(wrapSafe|internalCompileFunction)\b'
out_of_memory: heap out of memory|Array buffer allocation failed
calls: [function, curried, grouped, endless]
unbound_name: '(\S+) is not defined'
misread: '\b(Syntax|Type)Error|ENOENT'
# As a script and not a module, whose whole text is `arguments.callee`.
run_piped: ["{program}", --require, "{folder}/javascript_shell.cjs", -e, 'vm.runInThisContext(fs.readFileSync("{source}", "utf8"))']
missing_library: 'Cannot find module ''([^'']+)'''
tested_with: "Node 20"
smoke: console.log(6*7)
smoke_function: n=>n*7
oldest: "16"
packages: {apt: [nodejs], brew: [node]}
notes: >-
  Unless the source defines them, `prompt` and `readline` give the next line of input or null,
  `alert` and `print` write a line, and `write` and `putstr` leave out the line end.
