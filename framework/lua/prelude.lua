-- Takes from Lua's own library whatever reaches outside, differs from run to run, or could run
-- on without the instruction count seeing it.
local next, type, error, rawget, select = next, type, error, rawget, select
local set_metatable, to_text = setmetatable, tostring
local find, gsub, rep = string.find, string.gsub, string.rep

dofile, loadfile, load, collectgarbage, warn = nil, nil, nil, nil, nil
string.dump, table.move, math.randomseed = nil, nil, nil

-- Lua's sort picks pivots by the clock, so equal items could land either way. This one is stable.
local function sort(items, before)
  before = before or function(a, b) return a < b end
  local count, from, to, width = #items, items, {}, 1
  while width < count do
    for first = 1, count, 2 * width do
      local middle, last = first + width, math.min(first + 2 * width - 1, count)
      local left, right = first, middle
      for place = first, last do
        if left < middle and (right > last or not before(from[right], from[left])) then
          to[place], left = from[left], left + 1
        else
          to[place], right = from[right], right + 1
        end
      end
    end
    from, to, width = to, from, 2 * width
  end
  for place = 1, count do items[place] = from[place] end
end
table.sort = sort

local rank = {number = 1, string = 2, boolean = 3, userdata = 4}

local function key_before(a, b)
  if type(a) ~= type(b) then return rank[type(a)] < rank[type(b)] end
  if type(a) == "boolean" then return b and not a end
  if type(a) == "userdata" then return to_text(a) < to_text(b) end
  return a < b
end

local function sorted_keys(map)
  if type(map) ~= "table" then error("pairs takes a Lua table; for the rows of a game table use rows()", 3) end
  local keys = {}
  for key in next, map do
    if not rank[type(key)] then error("a table with a " .. type(key) .. " as a key has no fixed order", 3) end
    keys[#keys + 1] = key
  end
  sort(keys, key_before)
  return keys
end

function pairs(map)
  local keys, place = sorted_keys(map), 0
  return function()
    repeat place = place + 1 until keys[place] == nil or map[keys[place]] ~= nil
    if keys[place] ~= nil then return keys[place], map[keys[place]] end
  end
end

function _G.next(map, after)
  for _, key in ipairs(sorted_keys(map)) do
    if after == nil or key_before(after, key) then return key, map[key] end
  end
end

-- An address differs from run to run, so none is ever shown.
local get_metatable, format = getmetatable, string.format

local function text_of(value)
  local kind, meta = type(value), get_metatable(value)
  local has_text = type(meta) == "table" and rawget(meta, "__tostring")
  return (kind == "function" or (kind == "table" and not has_text)) and kind or to_text(value)
end
tostring = text_of

function string.format(pattern, ...)
  local values = table.pack(...)
  for place = 1, values.n do
    local kind = type(values[place])
    if kind == "table" or kind == "function" then values[place] = text_of(values[place]) end
  end
  if find(gsub(pattern, "%%%%", ""), "%%[-%d]*p") then error("%p is not allowed here", 2) end
  return (format(pattern, table.unpack(values, 1, values.n)))
end

function setmetatable(map, meta)
  for _, name in ipairs({"__gc", "__mode", "__len"}) do
    if meta and rawget(meta, name) then error(name .. " is not allowed here", 2) end
  end
  return set_metatable(map, meta)
end

-- Each repeat in a pattern can multiply the work by the length of the text.
for _, name in ipairs({"find", "match", "gmatch", "gsub"}) do
  local search = string[name]
  string[name] = function(text, pattern, ...)
    if type(pattern) ~= "string" then error(name .. " takes its pattern as text", 2) end
    local _, repeats = gsub(pattern, "[*+%-]", "")
    local _, choices = gsub(pattern, "?", "")
    local work = (#to_text(text) + 1.0) ^ (repeats + 1) * 2.0 ^ choices * (#pattern + 1)
    if work > 1e10 and not (name == "find" and select(2, ...)) then
      error("this pattern could take too long on so much text", 2)
    end
    return search(text, pattern, ...)
  end
end

function string.rep(text, count, between)
  return text == "" and (between or "") == "" and "" or rep(text, count, between)
end

-- A message handler runs with the instruction count off.
function xpcall(body, handler, ...)
  local results = table.pack(pcall(body, ...))
  if results[1] then return table.unpack(results, 1, results.n) end
  return false, handler(results[2])
end
