-- Taxes hard while the treasury is low, and lightly once it is full.
return function(setup)
  local reserve = setup.param("reserve", 100, {0, 10000}, "Cash below which it taxes hard")
  local hard = setup.param("hard", 0.3, {0, 1}, "The tax then")
  local light = setup.param("light", 0.1, {0, 1}, "The tax otherwise")
  setup.reads("civ.treasury")

  local function play(me) -- each turn, before any model steps
    lever("tax", me.treasury < reserve and hard or light)
  end

  return {play = play}
end
