title: Lua 5.1
based_on: lua
version_of: lua
year: 2006
heading: 'lua( ?v?(5|5\.1(\.\w+)*\+?)| for windows)?'
stands_in_for: 'lua ?v?5\.[02](\.\w+)*|(lua ?\(?)?lua ?jit[ \d.]*\)?'
notes: As Lua, but every number is a float, and `loadstring` takes the place of `load`.
extensions: [lua51, lua]
program: [lua5.1, lua-5.1, lua51, "{environment}/bin/lua"]
smoke: print(6*7)
smoke_function: loadstring"return...*7"
tested_with: "5.1"
packages: {apt: [lua5.1], conda: [lua=5.1]}
