title: Lua
heading: 'lua( ?v?(5|(?P<version>5\.[4-9])(\.\w+)*\+?|5\.[0-3][\d.]*\+))?'
extensions: [lua]
keeps_extensions: true
function_like: '\b(function|load|loadstring|return)\b'
program: [lua5.4, lua]
run: ["{program}", "{source}"]
version: [-v]
driver: ["{program}", "{folder}/lua_driver.lua"]
driver_input: tokens
typings: {values: all the returned values as one list}
silent_functions: true
unbound_name: "attempt to (?:call|index|perform arithmetic on|concatenate|get length of) (?:a nil value \\()?global '(\\w+)'"
smoke_function: load"return...*7"
notes: >-
  A function is `function(...)...end`, `load"..."`, a named function, or a chunk that takes `...` and ends in
  `return`. Its answer is its first value, or all of them as a list.
falsy: ["false", "null"]
syntax_error: '(?s)\A(?!.*traceback)\S+: \S*entry\.lua\d*:\d+:'
out_of_memory: not enough memory
missing_library: 'module ''([^'']+)'' not found'
tested_with: "5.4"
smoke: print(42//1)
oldest: "5.3"
packages: {apt: [lua5.4], brew: [lua]}
