-- Ill omens frighten a province, and the fright fades.
return function(setup)
  setup.plays_on("square", "hex")
  local chance = setup.param("chance", 0.03, {0, 1}, "Chance of an omen in a province each turn")
  local fading = setup.param("fading", 0.2, {0, 1}, "Share of the dread that fades each turn")
  local weight = setup.param("weight", 0.2, {0, 1}, "Discontent at full dread")
  setup.declares("province.@NAME@_dread", {range = {0, 1}, doc = "Fear left by omens"})
  setup.reads("province.civ", "province.seat")
  setup.contributes("province.discontent")
  setup.raises("omen")

  local function step()
    province.@NAME@_dread = (1 - fading) * province.@NAME@_dread -- a whole column at once
    for p in rows(province) do
      if random(p, "sky") < chance then
        p.@NAME@_dread = 1
        raise("omen", {civ = p.civ, square = p.seat, text = "A comet over " .. p.name})
      end
    end
    province.discontent = weight * province.@NAME@_dread
  end

  return {slot = "@SLOT@", step = step}
end
