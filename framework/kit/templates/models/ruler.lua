-- Rulers tax by policy, arm in war, and fall on neighbours who are weaker.
return function(setup)
  setup.plays_on("square", "hex")
  local aggression = setup.param("aggression", 0.02, {0, 1, per_civ = true},
                                 "Chance each turn of attacking a weaker civ within reach")
  local mercy = setup.param("mercy", 0.05, {0, 1}, "Chance each turn that a war ends")
  local reach = setup.param("reach", 15, {0, 100}, "Squares between capitals within which civs quarrel")
  setup.adds("character", "relation")
  setup.reads("civ.policy", "civ.at_war", "civ.military_power", "civ.provinces", "province.seat")
  setup.owns("civ.ruler", "civ.budget", "civ.research_priority", "province.tax_rate", "relation.war")
  setup.changes("character.civ", "character.name")
  setup.obeys("war", "peace")
  setup.raises("war", "peace")

  local function home(c)
    for p in rows(c.provinces) do return p.seat end
  end

  local function set_war(c, other, fighting) -- an order may leave out either civ
    if not c or not other or c == other or relation(c, other).war == fighting then return end
    add(relation, {civ = c, other = other, war = fighting})
    add(relation, {civ = other, other = c, war = fighting})
    local text = c.name .. (fighting and " attacks " or " makes peace with ") .. other.name
    raise(fighting and "war" or "peace", {civ = c, other_civ = other, text = text})
  end

  local function govern(c)
    c.ruler = c.ruler or add(character, {civ = c, name = "The ruler of " .. c.name}, c)
    c.provinces.tax_rate = 0.004 * c.policy.tax
    local army = c.at_war and 0.7 or 0.4
    c.budget = {army = army, research = 0.15, infrastructure = 0.85 - army}
    c.research_priority.military = c.at_war and 3 or 1
  end

  local function weigh(c, other)
    local both_stand, draw = home(c) and home(other), random(c, "temper")
    if relation(c, other).war then
      if not both_stand or draw < mercy then set_war(c, other, false) end
    elseif both_stand and c.military_power > other.military_power and distance(home(c), home(other)) <= reach then
      if draw < aggression(c) then set_war(c, other, true) end
    end
  end

  local function step()
    for c in rows(civ) do
      if home(c) then govern(c) end
      for other in rows(civ) do weigh(c, other) end
    end
    for o in rows(ordered("war")) do set_war(o.civ, o.other_civ, true) end
    for o in rows(ordered("peace")) do set_war(o.civ, o.other_civ, false) end
  end

  return {slot = "ruler", step = step}
end
