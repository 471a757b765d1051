-- Policy follows the ruler's wishes, but unrest buys tax cuts, and war or peace sways the army's part.
return function(setup)
  setup.plays_on("square", "hex")
  local pace = setup.param("pace", 0.1, {0, 1}, "Share of the way that policy moves each turn")
  local concession = setup.param("concession", 0.8, {0, 1}, "Share of the tax given up when all protest")
  local sway = setup.param("sway", 0.3, {0, 1}, "How far war raises militarism, and peace lowers it")
  setup.reads("civ.wishes", "civ.at_war", "civ.pop", "civ.provinces", "province.pop", "province.unrest")
  setup.owns("civ.policy")

  local function step()
    for c in rows(civ) do
      local protest = c.pop > 0 and sum(c.provinces.unrest * c.provinces.pop) / c.pop or 0
      local goal = {
        tax = c.wishes.tax * (1 - concession * protest),
        militarism = (1 - sway) * c.wishes.militarism + (c.at_war and 100 * sway or 0),
        ethnic_discrimination = c.wishes.ethnic_discrimination,
        religious_discrimination = c.wishes.religious_discrimination,
        market_freedom = c.wishes.market_freedom,
        censorship = c.wishes.censorship,
      }
      for matter, wanted in pairs(goal) do c.policy[matter] = (1 - pace) * c.policy[matter] + pace * wanted end
    end
  end

  return {slot = "government", step = step}
end
