-- Calls a Lua function on each case. docs/drivers.md describes the protocol.
-- It runs on Lua 5.1 too.

local path, call, result, wanted, preferred, marker, _, typing = ...
local ranking = os.getenv("JUDGE_RANKING") or ""
arg = { [0] = path }
-- Golfed code overwrites globals, so the driver goes on with copies of its own.
local globals, _ENV = _G, (function()
  local copy = {}
  for name, value in pairs(_G) do copy[name] = value end
  return copy
end)()
if setfenv then setfenv(1, _ENV) end
local unpack, load = table.unpack or unpack, loadstring or load
local requests, replies = assert(io.open("/dev/fd/3")), assert(io.open("/dev/fd/4", "a"))
local FLOATS = { inf = math.huge, ["-inf"] = -math.huge, nan = 0 / 0 }

-- Lua 5.1 has no `utf8`.
local function character(code)
  local tail, room = "", 0x80
  while code >= room do
    tail, code = string.char(0x80 + code % 64) .. tail, math.floor(code / 64)
    room = room == 0x80 and 0x20 or room / 2
  end
  return string.char(tail == "" and code or 0x100 - 2 * room + code) .. tail
end

local function is_utf8(text)
  if utf8 then return utf8.len(text) end
  local rest = text:gsub("[\194-\223][\128-\191]", " "):gsub("[\224-\239][\128-\191][\128-\191]", " ")
  return not rest:gsub("[\240-\244][\128-\191][\128-\191][\128-\191]", " "):find("[\128-\255]")
end

local function read(token)
  local kind = token()
  if kind == "n" then return nil end
  local word = token()
  local number, items = FLOATS[word] or tonumber(word), {}
  if kind == "i" or kind == "f" then return number end
  if kind == "b" then return number == 1 end
  if kind == "c" then return character(number) end
  for at = 1, number do
    local key = kind == "m" and read(token) or at
    if kind == "s" then items[at] = character(tonumber(token())) else items[key] = read(token) end
  end
  if kind == "s" then return table.concat(items) end
  return items, number
end

local function quote(text)
  local special = is_utf8(text) and '[%c"\\]' or '[%c"\\\128-\255]'
  return '"' .. text:gsub(special, function(byte) return ("\\u%04x"):format(byte:byte()) end) .. '"'
end

local function encode(value, depth)
  assert(depth < 64, "The result holds itself, or is nested too deeply.")
  local kind = math.type and math.type(value) or type(value)
  if kind == "nil" then return "null" end
  if kind == "integer" or kind == "boolean" then return tostring(value) end
  if kind == "string" then return quote(value) end
  if value ~= value then return "NaN" end
  if type(value) == "number" then return (("%.17g"):format(value):gsub("inf", "Infinity")) end
  if kind ~= "table" then return '{"other":["<' .. kind .. '>",true]}' end
  local count, is_list, parts = 0, true, {}
  for _ in next, value do
    count = count + 1
    is_list = is_list and rawget(value, count) ~= nil
  end
  if is_list then
    for at = 1, count do parts[at] = encode(value[at], depth + 1) end
    return "[" .. table.concat(parts, ",") .. "]"
  end
  for key, item in next, value do parts[#parts + 1] = encode({ key, item }, depth + 1) end
  table.sort(parts)
  return '{"map":[' .. table.concat(parts, ",") .. "]}"
end

local function reply(mark, is_fine, line)
  io.stdout:write(mark)
  io.stdout:flush()
  replies:write(is_fine and line or "!" .. quote(tostring(line)), "\n")
  replies:flush()
end

local source = io.open(path, "rb"):read("*a")
local function compile(code) return load(code, "@" .. path, "t") end

-- Runs the source, and gives the bare function that it ends in, if any.
local function run()
  local whole, problem = compile(source)
  if whole and not compile(source .. "\ndo end") then
    -- It ends in `return`. Unless it returns a function, it is the body of one.
    local _, value = pcall(whole)
    return type(value) == "function" and value or whole
  end
  local chunk = compile("return " .. source)
  for at, word in source:gmatch("()([%a_]+)") do
    if not chunk and (word == "load" or word == "loadstring" or word == "function" and not whole) then
      chunk = compile(source:sub(1, at - 1) .. " return " .. source:sub(at))
    end
  end
  if not (chunk or whole) then error("SyntaxError: " .. problem, 0) end
  local exports = ""
  for name in source:gmatch("local%s+function%s+([%w_]+)") do exports = exports .. (" %s.%s=%s"):format(setfenv and "getfenv()" or "_ENV", name, name) end
  local value = (chunk or compile(source .. "\n" .. exports) or whole)()
  return type(value) == "function" and value or nil
end

-- The source's named functions in order.
local function definitions()
  local own, seen = {}, {}
  for at, name in source:gmatch("()([%a_][%w_]*)") do
    local value = rawget(globals, name)
    local is_defined = source:sub(1, at - 1):find("function%s+$")
      or source:find("^%s*=%s*function", at + #name) or source:find("^%s*=%s*load", at + #name)
    if is_defined and type(value) == "function" and not seen[name] then
      seen[name], own[#own + 1] = true, { name = name, value = value }
    end
  end
  return own
end

local function choose(own, bare)
  local named = {}
  for _, each in ipairs(own) do named[each.name] = each end
  if wanted ~= "" then return named[wanted] or {} end
  local chosen = named[preferred] or bare and { value = bare }
  for name in ranking:gmatch("%S+") do chosen = chosen or named[name] end
  return chosen or own[#own] or {}
end

local callee
reply("", pcall(function()
  -- A source that reads input while it loads is a program.
  local originals, has_read = { read = io.read, lines = io.lines }, false
  for name, original in pairs(originals) do
    io[name] = function(...)
      has_read = true
      return original(...)
    end
  end
  local bare = run()
  local own, others = definitions(), {}
  local chosen = has_read and wanted == "" and {} or choose(own, bare)
  for _, each in ipairs(own) do others[#others + 1] = each ~= chosen and each.name or nil end
  callee = chosen.value
  return ("[%s,%s,%s,null]"):format(tostring(callee ~= nil), encode(chosen.name, 0), encode(others, 0))
end))

local function answer(request)
  local given, count = read(request:gmatch("%S+"))
  local step, first = callee, call == "curried" and count or 1
  for at = 1, first - 1 do step = step(given[at]) end
  local values = { step(unpack(given, first, count)) }
  if result == "print" then return "null" end
  if result ~= "return" then return encode(given[tonumber(result) + 1], 0) end
  return encode(typing == "values" and values or values[1], 0)
end

if callee then
  for request in requests:lines() do reply(marker, pcall(answer, request)) end
end
