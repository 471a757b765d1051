-- Strays roam, by each of the helpers.
return function(setup)
  setup.plays_on("square", "hex")
  setup.table("stray")
  setup.declares("stray.square", {type = "square"})
  setup.declares("stray.fat")
  setup.declares("square.scent")
  setup.needs("square.grass")
  setup.adds("stray")
  local function meal(s)
    return uniform(0, 1, s) + integer(0, 2, s) + normal(0, 1, s) + lognormal(0, 1, s) + exponential(1, s)
      + gamma(2, 1, s) + beta(2, 3, s) + binomial(400, 0.01, s) + (chance(0.5, s) and 1 or 0)
  end
  return {
    create = function()
      for _ = 1, 6 do add(stray, {square = choice(square, "start")}) end
    end,
    step = function()
      for s in rows(shuffled(stray, "order")) do
        local near = neighbours(s.square, 2, "sides")
        s.square = choice(near, near.grass, s, "walk") or s.square
        s.fat = s.fat + meal(s) / count(stray, {square = s.square})
      end
      square.scent = diffuse(square.scent, 0.3) + sum_by(stray.square, stray.fat) + count_by(stray.square)
        + sum_around(square.grass) + mean_around(square.grass, 2) + count_around(stray.square)
        + poisson(20 * square.grass, square, "wind")
    end,
  }
end
