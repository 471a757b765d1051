-- Gives one order for Rome, in turn 20. It can be seated as a player, or run as a model.
return function(setup)
  local kind = setup.param("kind", "idle", "The kind of order")
  local victim = setup.param("victim", "Carthage", "At whose capital")
  setup.reads("civ.capital", "province.seat")
  setup.gives(kind)
  return {step = function()
    if turn ~= 20 then return end
    give(kind, {civ = civ("Rome"), other_civ = civ(victim), square = civ(victim).capital.seat, size = 3})
  end}
end
