-- Stores each harvest, less what feasts take.
return function(setup)
  setup.reads("civ.harvest")
  setup.declares("civ.grain", {doc = "In store"})
  setup.hears("feast")
  return {step = function()
    for c in rows(civ) do c.grain = c.grain + c.harvest end
    for feast in rows(heard("feast")) do feast.civ.grain = feast.civ.grain - 3 end
  end}
end
