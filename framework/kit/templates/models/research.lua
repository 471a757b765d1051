-- Each level is harder to reach than the last, and effort is shared by the ruler's priorities.
return function(setup)
  setup.plays_on("square", "hex")
  local pace = setup.param("pace", 0.05, {0, 1}, "Levels gained at first for the square root of a field's points")
  local scholars = setup.param("scholars", 10, {0, 100}, "Points for each unit of research that the state buys")
  local tinkerers = setup.param("tinkerers", 0.1, {0, 10}, "Points that a thousand people earn unasked")
  setup.watches("civ")
  setup.reads("province.research_effort", "civ.provinces", "civ.pop", "civ.parent")
  setup.reads("civ.inventiveness", "civ.research_priority")
  setup.owns("civ.tech", "civ.tech_level", "civ.research_points")

  local function init() -- a civ that breaks away knows what its parent knew
    for c in rows(new(civ)) do
      if c.parent and sum(c.tech) == 0 then
        for field = 1, #c.tech do c.tech[field] = c.parent.tech[field] end
      end
      c.tech_level = mean(c.tech)
    end
  end

  local function step()
    for c in rows(civ) do
      c.research_points = c.inventiveness * (scholars * sum(c.provinces.research_effort) + tinkerers * c.pop)
      local each = c.research_points / math.max(sum(c.research_priority), 1e-9)
      for field = 1, #c.tech do
        c.tech[field] = c.tech[field] + pace * sqrt(each * c.research_priority[field]) / 2 ^ (c.tech[field] / 10)
      end
      c.tech_level = mean(c.tech)
    end
  end

  return {slot = "research", init = init, step = step}
end
