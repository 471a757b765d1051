-- Scholars are scarce: money beyond an ample share of the budget buys little more research.
return function(setup)
  setup.plays_on("square", "hex")
  local ample = setup.param("ample", 0.25, {0.01, 1}, "Share of the budget that scholars can use in full")
  local waste = setup.param("waste", 0.9, {0, 1}, "How little the rest buys: at 1, nothing")
  setup.reads("civ.budget")
  setup.contributes("civ.inventiveness")
  return {
    step = function()
      for c in rows(civ) do
        local budget = c.budget
        local total = budget.army + budget.research + budget.infrastructure
        c.inventiveness = budget.research > ample * total and (ample * total / budget.research) ^ waste or 1
      end
    end,
  }
end
