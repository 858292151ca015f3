title: Lua
heading: 'lua ?(v?5([.+][\w.+]*)?|jit)?'
extensions: [lua]
keeps_extensions: true
function_like: '\b(function|load)\b'
program: [lua5.4, lua, lua5.3]
run: ["{program}", "{source}"]
version: [-v]
falsy: ["false", "null"]
syntax_error: '(?s)\A(?!.*traceback).*entry\.lua:\d+:'
out_of_memory: not enough memory
tested_with: "5.4"
smoke: print(6*7)
packages: {apt: [lua5.4], brew: [lua]}
