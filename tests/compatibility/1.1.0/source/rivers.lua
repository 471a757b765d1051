-- Rivers flood now and then, and leave good soil.
return function(setup)
  local chance = setup.param("chance", 0.02, {0, 1}, "Chance of a flood on a square")
  setup.declares("square.silt", {range = {0, 1}, doc = "What floods have left"})
  setup.plays_on("square", "hex")
  setup.needs("square.grass")
  setup.contributes("province.harvest")
  setup.raises("flood")
  local dykes = setup.lever("dykes", {0, 1}, "Share of the silt that is kept off the land")
  setup.reads("province.civ")
  return {
    step = function()
      square.silt = 0.9 * square.silt
      for s in rows(square) do
        if random(s, "flood") < chance then
          s.silt = 1
          raise("flood", {square = s, text = "A flood at " .. s.x .. "," .. s.y})
        end
      end
      local soil = mean(square.silt * square.grass)
      for p in rows(province) do p.harvest = 1 + soil * (1 - (dykes(p.civ) or 0)) end
    end,
  }
end
