-- Takes a tithe that grows with wealth, and keeps a ledger of it.
return function(setup)
  local rate = setup.param("rate", 0.05, {range = {0, 1}, per_civ = true}, "Share of the treasury taken each turn")
  setup.table("ledger", {doc = "One tithe"})
  setup.declares("ledger.civ", {type = "civ"})
  setup.declares("ledger.mood", {type = "word"})
  setup.declares("civ.piety", {range = {0, 1}})
  setup.reads("civ.pop")
  setup.changes("civ.treasury")
  setup.contributes("province.discontent")
  setup.raises("tithe")
  return {step = function()
    for c in rows(civ) do
      c.treasury = c.treasury - rate(c) * math.max(0, c.treasury) ^ 0.9
      c.piety = clamp((c.pop + 1) ^ -0.3 + 0.1 * random(c), 0, 1)
      if random(c, "feast") < 0.1 then
        add(ledger, {civ = c, mood = c.piety > 0.3 and "glad" or "sullen"}, c)
        raise("tithe", {civ = c, text = c.name .. " pays its tithe"})
      end
    end
    province.discontent = 0.1 * random(province) ^ 1.7
  end}
end
