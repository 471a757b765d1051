-- Food is the geometric mean of land and people. All cash is spent every turn, and the state takes its tax.
return function(setup)
  setup.plays_on("square", "hex")
  local yield = setup.param("yield", 2, {0, 10}, "Thousands whom one farm site feeds, before any research")
  local tech_gain = setup.param("tech_gain", 0.025, {0, 0.2}, "Output that one level of farming or crafts adds")
  local crafts = setup.param("crafts", 0.3, {0, 5}, "Goods made per head, before any research")
  setup.watches("province")
  setup.reads("square.sites", "square.pop", "square.province", "province.squares", "province.civ", "province.pop")
  setup.reads("province.parent", "province.tax_rate", "province.harvest", "province.productivity")
  setup.reads("civ.provinces", "civ.pop", "civ.tech", "civ.budget")
  setup.owns("square.capacity", "square.wage", "province.output", "province.price", "province.wealth")
  setup.owns("province.income", "province.food_per_head", "province.tax_income", "province.research_effort")
  setup.owns("civ.army_food", "civ.army_equipment")
  setup.changes("province.cash", "civ.treasury")

  local function ratio(part, whole, otherwise) return whole > 0 and part / whole or otherwise or 0 end

  local function init() -- a new province takes its people's share of its parent's cash
    for p in rows(new(province)) do
      if p.cash == 0 and p.parent then
        p.cash = p.parent.cash * ratio(p.pop, p.pop + p.parent.pop)
        p.parent.cash = p.parent.cash - p.cash
      elseif p.cash == 0 then
        p.cash = p.pop
      end
    end
  end

  -- Whole columns at once. A square outside any province reads the defaults.
  local function farm()
    local ruled = square.province
    local skill = ruled.harvest * ruled.productivity * (1 + tech_gain * ruled.civ.tech.farming)
    square.capacity = yield * square.sites.farm * skill ^ 2
    square.wage = 0.5 * sqrt(square.capacity / (square.pop + 1))
  end

  local function hold_market(p, c, spending)
    local food = sum(sqrt(p.squares.capacity * p.squares.pop))
    local goods = crafts * p.pop * p.productivity * (1 + tech_gain * c.tech.crafts)
    p.output, p.wealth, p.income = {food = food, goods = goods}, food + goods, p.cash + spending
    p.price, p.food_per_head = ratio(p.income, p.wealth, 1), ratio(food, p.pop, 1)
    p.tax_income = p.tax_rate * p.income
    p.cash, c.treasury = p.income - p.tax_income, c.treasury + p.tax_income - spending
    local bought = ratio(p.wealth * ratio(spending, p.income), sum(c.budget))
    p.research_effort = bought * c.budget.research
    c.army_food = c.army_food + bought * c.budget.army / 3
    c.army_equipment = c.army_equipment + bought * c.budget.army * 2 / 3
  end

  local function step()
    farm()
    civ.army_food, civ.army_equipment = 0, 0
    for c in rows(civ) do
      local surplus = math.max(0, c.treasury)
      for p in rows(c.provinces) do hold_market(p, c, surplus * ratio(p.pop, c.pop)) end
    end
  end

  return {slot = "economy", init = init, step = step}
end
