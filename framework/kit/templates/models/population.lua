-- People multiply until the land feeds no more, and the crowded settle the free land beside them.
return function(setup)
  setup.plays_on("square", "hex")
  local birth_rate = setup.param("birth_rate", 0.05, {0, 0.5}, "Births per head each turn")
  local death_rate = setup.param("death_rate", 0.02, {0, 0.5}, "Deaths per head each turn on empty land")
  local wanderlust = setup.param("wanderlust", 0.05, {0, 1}, "Chance each turn that a full square sends out settlers")
  setup.adds("migration")
  setup.reads("square.capacity", "square.terrain", "province.squares", "province.fertility", "province.mortality")
  setup.changes("square.pop", "square.province", "migration.from", "migration.to", "migration.people")
  setup.owns("province.births", "province.deaths")

  local function grow(p)
    local land = p.squares -- arithmetic on its columns covers all of the province's squares at once
    local crowding = (birth_rate - death_rate) * land.pop / max(land.capacity, 0.01)
    local births = birth_rate * p.fertility * land.pop
    local deaths = clamp(death_rate + crowding + p.mortality, 0, 0.5) * land.pop
    land.pop, p.births, p.deaths = land.pop + births - deaths, sum(births), sum(deaths)
  end

  local function send_settlers(from)
    for to in rows(neighbours(from)) do
      if not to.province and to.terrain ~= "ocean" and to.capacity > 1 then
        local people = from.pop / 4
        from.pop, to.pop, to.province = from.pop - people, to.pop + people, from.province
        return add(migration, {from = from, to = to, people = people}, from)
      end
    end
  end

  local function step()
    for p in rows(province) do
      grow(p)
      for s in rows(p.squares) do
        if random(s, "settlers") * s.capacity < wanderlust * s.pop then send_settlers(s) end
      end
    end
  end

  return {slot = "population", step = step}
end
