-- Measures a history for clash-targets.yaml. It writes only the fields that it declares.
local ranks = {"upper", "middle", "lower", "clergy", "military"}

-- The id of the monotheism that over half the people of a civ follow, if there is one.
local function majority_monotheism(c)
  local followers = {}
  for p in rows(c.provinces) do
    for f in rows(p.faiths) do
      if f.religion and f.religion.kind == "monotheism" then
        local id, share = f.religion.id, 0
        for _, rank in ipairs(ranks) do share = share + f.share[rank] * p.classes[rank] end
        followers[id] = (followers[id] or 0) + share * p.pop
        if followers[id] > c.pop / 2 then return id end
      end
    end
  end
end

local function widest_faith()
  local civs, most = {}, 0
  for c in rows(civ) do
    local id = majority_monotheism(c)
    if id then
      civs[id] = (civs[id] or 0) + 1
      most = math.max(most, civs[id])
    end
  end
  return most
end

return function(setup)
  setup.plays_on("square", "hex")
  local young = setup.param("young", 300, {0, 100000}, "The turn before which a civ's share of the land is watched")
  local share, amount = {0, 1}, {0, math.huge}
  setup.declares("civ.peak_area", {range = amount, doc = "The most squares that it has held"})
  setup.declares("province.conquered", {default = false, doc = "Whether it has ever been taken in war"})
  setup.declares("world.land", {range = amount, doc = "Squares that are not ocean"})
  setup.declares("world.early_share", {range = share, doc = "The most of the land that one civ held early on"})
  setup.declares("world.deepest_fall", {range = share, doc = "The largest share of its peak area that a civ has lost"})
  setup.declares("world.mean_unrest", {range = share, doc = "Mean unrest of the provinces, over the turns so far"})
  setup.declares("world.tech_gap", {range = amount, doc = "Levels between the first living civ and the last"})
  setup.declares("world.widest_faith",
                 {range = amount, doc = "The most civs with one monotheism as majority, counted every 25 turns"})
  setup.reads("civ.alive", "civ.area", "civ.pop", "civ.provinces", "civ.tech_level", "square.terrain", "square.province",
              "province.unrest", "province.pop", "province.classes", "province.faiths", "faith.religion", "faith.share",
              "religion.kind")
  setup.hears("conquest")

  local function watch_civs()
    local first, last = 0, math.huge
    for c in rows(civ) do
      c.peak_area = math.max(c.peak_area, c.area)
      if c.peak_area > 0 then world.deepest_fall = math.max(world.deepest_fall, 1 - c.area / c.peak_area) end
      if turn < young and c.area > world.early_share * world.land then
        world.early_share = math.min(1, c.area / world.land)
      end
      if c.alive then first, last = math.max(first, c.tech_level), math.min(last, c.tech_level) end
    end
    world.tech_gap = math.max(0, first - last)
  end

  return {
    init = function() world.land = count(square, function(s) return s.terrain ~= "ocean" end) end,
    step = function()
      watch_civs()
      for conquest in rows(heard("conquest")) do
        if conquest.square and conquest.square.province then conquest.square.province.conquered = true end
      end
      local unrest = sum(province.unrest) / math.max(1, count(province))
      world.mean_unrest = world.mean_unrest + (unrest - world.mean_unrest) / turn
      if turn % 25 == 0 then world.widest_faith = widest_faith() end
    end,
  }
end
