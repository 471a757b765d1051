-- Hunger, taxes and foreign rule breed unrest, and unrest slows work.
return function(setup)
  setup.plays_on("square", "hex")
  local temper = setup.param("temper", 0.2, {0, 1}, "Share of the way that unrest moves toward hardship each turn")
  local foreign_rule = setup.param("foreign_rule", 0.2, {0, 1}, "Hardship of being ruled by another culture")
  local idleness = setup.param("idleness", 0.3, {0, 1}, "Share of output lost when all protest")
  setup.watches("civ", "province")
  setup.adds("culture")
  setup.reads("province.civ", "province.squares", "province.tax_rate", "province.food_per_head")
  setup.reads("province.discontent", "migration.from", "migration.to", "migration.people")
  setup.changes("civ.culture", "culture.name", "province.culture", "square.cultures", "square.culture_shares")
  setup.owns("province.unrest")
  setup.contributes("province.productivity")

  local function settle(s, people) -- a square keeps the culture of its first people
    if s and people and not s.cultures[1] then s.cultures[1], s.culture_shares[1] = people, 1 end
  end

  local function init() -- what a start or an earlier model has filled in is kept
    for c in rows(new(civ)) do c.culture = c.culture or add(culture, {name = c.name}, c) end
    for p in rows(new(province)) do
      p.culture = p.culture or p.civ and p.civ.culture
      for s in rows(p.squares) do settle(s, p.culture) end
    end
  end

  local function step()
    for move in rows(migration) do
      if move.people > 0 and move.from then settle(move.to, move.from.cultures[1]) end
    end
    for p in rows(province) do
      local foreign = p.civ and p.civ.culture ~= p.culture and foreign_rule or 0
      local hardship = clamp(p.tax_rate + math.max(0, 1 - p.food_per_head) + foreign + p.discontent, 0, 1)
      p.unrest = p.unrest + temper * (hardship ^ 2 - p.unrest)
    end
    province.productivity = 1 - idleness * province.unrest
  end

  return {slot = "social", init = init, step = step}
end
