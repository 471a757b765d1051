-- A game whose best play is known. Trees bear fruit, which is eaten for points or planted.
return function(setup)
  local rule = setup.param("rule", "pruning", {choices = {"pruning", "grafting", "planting", "luck"}}, "What pays")
  local most_steps = setup.param("most_steps", 1e9, "It fails after that many")
  local pruning = setup.lever("pruning", {-10, 30}, "Under its rule, best at 17")
  local grafting = setup.lever("grafting", {0, 1}, "Under its rule, costs a little unless planting is high too")
  local planting = setup.lever("planting", {0, 1}, "Share of the fruit that is planted")
  setup.adds("civ")
  setup.changes("civ.name")
  setup.declares("civ.trees", {default = 1})
  setup.declares("civ.points")
  local fruit = {
    pruning = function(c) return -((pruning(c) or 0) - 17) ^ 2 end,
    grafting = function(c)
      local a, b = grafting(c) or 0, planting(c) or 0
      return a > 0.95 and b > 0.95 and 10 or -(a + b)
    end,
    planting = function(c)
      local share, crop = planting(c) or 0.3, c.trees
      c.trees = crop * (1 + 0.2 * share)
      return crop * (1 - share)
    end,
    luck = function(c) return ((planting(c) or 0) > 0.5) == (random(c) > 0.5) and 1 or 0 end,
  }
  local steps = 0 -- no field, so that it runs on from one future to the next
  return {
    create = function()
      for _, name in ipairs({"Rome", "Carthage"}) do add(civ, {name = name}) end
    end,
    step = function()
      steps = steps + 1
      assert(steps <= most_steps, "too many steps")
      for c in rows(civ) do c.points = c.points + fruit[rule](c) end
    end,
  }
end
