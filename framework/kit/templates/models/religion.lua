-- The people drift to the faith of their rulers, and resent it until they have.
return function(setup)
  setup.plays_on("square", "hex")
  local zeal = setup.param("zeal", 0.03, {0, 1}, "Share of the dissenters who convert each turn")
  local resentment = setup.param("resentment", 0.1, {0, 1}, "Discontent where all dissent")
  setup.watches("civ", "province")
  setup.adds("religion", "faith")
  setup.reads("province.civ", "province.faiths")
  setup.owns("faith.share")
  setup.changes("civ.religion", "religion.name", "province.religion")
  setup.contributes("province.discontent")

  local function init() -- what a start or an earlier model has filled in is kept
    for c in rows(new(civ)) do c.religion = c.religion or add(religion, {name = "Gods of " .. c.name}, c) end
    for p in rows(new(province)) do
      p.religion = p.religion or p.civ and p.civ.religion
      if p.religion and #p.faiths == 0 then add(faith, {province = p, religion = p.religion, share = 1}) end
    end
  end

  local function preach(p, official)
    local favoured = add(faith, {province = p, religion = official}) -- the row with this key, added if need be
    for rank = 1, #favoured.share do
      p.faiths.share[rank] = (1 - zeal) * p.faiths.share[rank]
      favoured.share[rank] = favoured.share[rank] + zeal
    end
    if sum(favoured.share) > sum(faith(p, p.religion).share) then p.religion = official end
    p.discontent = resentment * (1 - favoured.share.lower)
  end

  local function step()
    for p in rows(province) do
      if p.civ and p.civ.religion then preach(p, p.civ.religion) end
    end
  end

  return {slot = "religion", init = init, step = step}
end
