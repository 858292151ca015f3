title: Lua 5.3
based_on: lua
version_of: lua
year: 2015
heading: 'lua( ?v?(5|5\.3(\.\w+)*\+?|5\.[0-2][\d.]*\+))?'
stands_in_for: 'lua ?v?5\.2(\.\w+)*'
extensions: [lua53, lua]
program: [lua5.3, lua-5.3, lua53, "{environment}/bin/lua"]
tested_with: "5.3"
packages: {apt: [lua5.3], conda: [lua=5.3]}
