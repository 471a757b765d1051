-- Two civs of one square each.
return function(setup)
  setup.adds("civ", "province")
  setup.changes("civ.name", "civ.alive", "civ.origin", "province.name", "province.civ")
  setup.changes("square.terrain", "square.province", "square.pop")
  return {create = function()
    square.terrain = "grassland"
    for i, name in ipairs({"Rome", "Carthage"}) do
      local home = square(2 * i - 1, 1)
      home.province = add(province, {name = "Land of " .. name, civ = add(civ, {name = name, alive = true, origin = home})})
      home.pop = 10 * i
    end
  end}
end
