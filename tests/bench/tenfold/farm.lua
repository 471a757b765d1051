-- So cheap a game that a command's own cost shows. Luck outweighs the levers, so no search ends early.
return function(setup)
  local civs = setup.param("civs", 4, {1, 999, whole = true}, "How many begin")
  local rain = setup.param("rain", 1, {0, 99}, "What the weather adds to a harvest")
  local climate = setup.param("climate", 1, {1, 99, whole = true}, "Each has other luck, and none is better")
  local sowing = setup.lever("sowing", {0, 1}, "Share of the land that is sown")
  local saving = setup.lever("saving", {0, 1}, "Share of the seed that is kept")
  setup.adds("civ")
  setup.changes("civ.name")
  setup.declares("civ.harvest", {doc = "Of this year"})
  setup.raises("feast")
  return {
    create = function()
      for number = 1, civs do add(civ, {name = "Civ " .. number}) end
    end,
    step = function()
      for c in rows(civ) do
        c.harvest = rain + 9 * random(c, "climate " .. climate) - ((sowing(c) or 0.5) - 0.6) ^ 2 - ((saving(c) or 0.5) - 0.4) ^ 2
      end
      if civ(1).harvest > 5 then raise("feast", {civ = civ(1)}) end
    end,
  }
end
