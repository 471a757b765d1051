-- Uses every helper. ants.cpp is its twin, and must play to the same hash.
return function(setup)
  local radius = setup.param("radius", 2, {0, 20, whole = true}, "How far an ant goes")
  local steps = setup.param("sides", false, "Whether it crosses no corner") and "sides" or nil
  setup.plays_on("square", "hex")
  setup.table("ant", {doc = "An ant"})
  setup.declares("ant.square", {type = "square"})
  setup.declares("ant.load")
  setup.declares("square.scent")
  setup.declares("square.view")
  setup.adds("ant")

  local function act(a, near)
    a.load = a.load + uniform(1, 2, a, "act") + normal(9, 0.5, a, "act") + lognormal(0, 1, a, "act")
      + exponential(2, a, "act") + gamma(0.5, 2, a, "act") + beta(2, 3, a, "act") + integer(1, 6, a, "act")
      + binomial(100, 0.3, a, "act") + poisson(40, a, "act")
    local by = chance(0.5, a, "act") and near.scent or function(s) return count(ant, {square = s}) < 2 end
    a.square = choice(near, by, a, "act") or a.square
    local mate = choice(where(ant, {square = a.square}), a, "act")
    mate.load = mate.load + 1
  end

  local function spread()
    local taken = min(count_by(ant.square), 1)
    square.scent = square.scent + (sum_by(ant.square, ant.load) + exponential(3, square, "rain"))
    square.view = sum_around(square.scent, radius, steps) + mean_around(square.scent, radius, steps)
      + count_around(where(square, taken), radius, steps)
    square.scent = diffuse(square.scent, 0.4, 1 - taken, steps)
  end

  return {step = function()
    for _ = 1, 5 do add(ant, {square = choice(square, "birth")}) end
    for a in rows(shuffled(ant, "order")) do act(a, neighbours(a.square, radius, steps)) end
    spread()
  end}
end
