-- Each civ begins on good farmland, as far from the others as it can.
return function(setup)
  setup.plays_on("square", "hex")
  local civs = setup.param("civs", 7, {0, 30, whole = true}, "How many civs begin")
  local settlers = setup.param("settlers", 10, {0.1, 100}, "Thousands on each first square")
  setup.adds("civ", "province")
  setup.reads("square.sites")
  setup.changes("civ.name", "civ.capital", "province.name", "province.civ", "province.seat")
  setup.changes("square.province", "square.pop")
  setup.raises("founding")

  local function best_home()
    local best, most = nil, 0
    for s in rows(where(square, square.sites.farm)) do
      local room = world.width
      for rival in rows(province) do room = math.min(room, distance(s, rival.seat)) end
      if not s.province and room * s.sites.farm > most then best, most = s, room * s.sites.farm end
    end
    return best
  end

  local function found(home, name)
    local c = add(civ, {name = name}, home) -- its luck hangs on its home
    c.capital = add(province, {name = "Home of " .. name, civ = c, seat = home}, home)
    home.province, home.pop = c.capital, settlers
    for s in rows(neighbours(home)) do
      if not s.province and s.sites.farm > 0 then s.province, s.pop = c.capital, settlers end
    end
    raise("founding", {civ = c, square = home, text = name .. " is founded"})
  end

  local function create()
    for number = 1, civs do
      local home = best_home()
      if home then found(home, "Civ " .. number) end
    end
  end

  return {slot = "start", create = create}
end
