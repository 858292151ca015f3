tio: [lua, lua-luajit]
ato: [lua]
functions:
  bindings:
    - {header: '$f=', footer: ''}
  opening: |-
    local function shown(x)
      if type(x) ~= "table" then return tostring(x) end
      local items = {}
      for at, item in ipairs(x) do items[at] = shown(item) end
      return "{" .. table.concat(items, ", ") .. "}"
    end
  returns: 'print(shown($call))  -- $expected'
  prints: '$call; print()  -- $expected'
  mutates: 'held = $held; $call; print(shown(held))  -- $expected'
  constants: ["false", "true", "nil"]
  list: '{$items}'
  pair: '[$key] = $value'
  typings:
    values: {returns: 'print(shown({$call}))  -- $expected'}
