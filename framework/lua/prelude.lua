-- `pairs` and `next` in a fixed order.
local next, type, error, to_text, sort = next, type, error, tostring, table.sort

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
