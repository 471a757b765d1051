-- Round islands rise from the sea, highest in the middle.
local lands = {
  {terrain = "grassland", sites = {farm = 24, resources = 2, production = 5, services = 5}},
  {terrain = "plains", sites = {farm = 20, resources = 4, production = 5, services = 5}},
  {terrain = "forest", sites = {farm = 10, resources = 10, production = 5, services = 5}},
  {terrain = "hills", sites = {farm = 6, resources = 14, production = 5, services = 5}},
}
local specials = {"gold", "iron", "coal", "horses", "salt", "wine", "spice", "silk"}

return function(setup)
  setup.plays_on("square", "hex")
  local spacing = setup.param("spacing", 150, {20, 1000}, "Squares of the map for each island")
  local radius = setup.param("radius", 4, {1, 12, whole = true}, "Squares from an island's middle to its shore")
  local river_share = setup.param("river_share", 0.1, {0, 1}, "Share of the land that has a river")
  local special_share = setup.param("special_share", 0.05, {0, 1}, "Share of the land that has a special")
  setup.owns("square.terrain", "square.river", "square.sites", "square.special", "square.coast")

  local function heights()
    local height = {}
    for _ = 1, math.ceil(count(square) / spacing) do
      local middle = square(math.random(world.width) - 1, math.random(world.height) - 1)
      for s in rows(neighbours(middle, radius)) do
        height[s] = math.max(height[s] or -1, 1 - distance(s, middle) / radius - 0.3 * random(s, "shore"))
      end
      height[middle] = 1
    end
    return height
  end

  local function lay(s, land)
    s.terrain, s.sites = land.terrain, land.sites
    s.river = random(s, "river") < river_share
    if s.river then s.sites.farm = 1.5 * s.sites.farm end
    if random(s, "special") < special_share then
      s.special, s.sites.special = specials[1 + math.floor(random(s, "special") * #specials)], 5
    end
  end

  local function create()
    local height, dry = heights(), {}
    for s in rows(square) do
      if (height[s] or -1) >= 0 then
        lay(s, lands[math.min(#lands, 1 + math.floor(height[s] * #lands))])
        dry[#dry + 1] = s
      end
    end
    for _, s in ipairs(dry) do
      s.coast = count(neighbours(s), function(beside) return beside.terrain == "ocean" end) > 0
    end
  end

  return {slot = "map", create = create}
end
