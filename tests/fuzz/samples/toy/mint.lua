-- Coins money, and keeps the dies.
return function(setup)
  local rate = setup.param("rate", 10, {range = {0, 100}, per_civ = true, group = "money"}, "Coins a turn")
  setup.declares("civ.dies", {type = "whole", range = {0, 1000}, doc = "Dies cut"})
  setup.changes("civ.treasury")
  setup.contributes("province.discontent")
  setup.raises("windfall")
  return {step = function()
    for c in rows(civ) do
      c.treasury = c.treasury + rate(c) + random(c)
      c.dies = turn % 5
    end
    province.discontent = 0.25
    raise("windfall", {civ = civ(1), square = square(1, 1), text = "Silver is struck"})
  end}
end
