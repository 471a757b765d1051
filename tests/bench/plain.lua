-- Plain Lua of the kinds that models are made of. Each kind takes about as long as the others in lua5.4.
-- bench.py runs one at a time: as `lua5.4 plain.lua KIND ROUNDS`, and as a model that does one round a turn.
local kinds = {}

function kinds.arithmetic()
  local total = 0
  for i = 1, 300000 do
    local x = i * 0.001
    total = total + x * (1 - x / 500) + i % 7
  end
  return total
end

function kinds.equality()
  local roles, found = {"quiet", "active", "cop"}, 0
  for i = 1, 250000 do
    local role = roles[i % 3 + 1]
    if role == "cop" then found = found + 1 elseif i % 5 == 0 and role ~= roles[1] then found = found + 2 end
  end
  return found
end

local function fibonacci(n) return n < 2 and n or fibonacci(n - 1) + fibonacci(n - 2) end
function kinds.calls() return fibonacci(25) end

function kinds.lists()
  local crossed, primes = {}, {}
  for n = 2, 100000 do crossed[n] = false end
  for n = 2, 100000 do
    if not crossed[n] then
      table.insert(primes, n)
      for multiple = n * n, 100000, n do crossed[multiple] = true end
    end
  end
  local total = 0
  for _, prime in ipairs(primes) do total = total + prime end
  return total
end

function kinds.records()
  local total = 0
  for i = 1, 30000 do
    local unit = {x = i, y = 2 * i, health = 10}
    unit.health = unit.health - math.min(unit.x % 4, 2)
    total = total + math.floor(math.sqrt(unit.x * unit.x + unit.y * unit.y)) + unit.health
  end
  return total
end

function kinds.pairs()
  local prices, stock, total = {grain = 1, wine = 4, oil = 3, iron = 9, salt = 2, wool = 5}, {}, 0
  for i = 1, 200 do stock[i] = i end
  for _ = 1, 300 do
    for _ = 1, 30 do
      for _, price in pairs(prices) do total = total + price end
    end
    for place, amount in pairs(stock) do total = total + place * amount end
  end
  return total
end

function kinds.sorting()
  local list = {}
  for i = 1, 6000 do list[i] = i * 7919 % 10007 end
  table.sort(list, function(a, b) return a > b end)
  return list[100]
end

function kinds.text()
  local parts = {}
  for i = 1, 8000 do parts[#parts + 1] = ("%d:%s"):format(i, ("legion"):sub(1, i % 6 + 1):upper()) end
  local letters = 0
  for word in table.concat(parts, " "):gmatch("%a+") do letters = letters + #word end
  return letters
end

local kind, rounds = ...
if kind then
  for _ = 2, tonumber(rounds) do kinds[kind]() end
  print(("%.17g"):format(kinds[kind]()))
end

return function(setup)
  local work = kinds[setup.param("kind", "calls", "Which to run")]
  setup.declares("world.result")
  return {step = function() world.result = work() end}
end
