-- Citizens rebel when the cops are few (Epstein 2002, model 1, with the rules of Mesa's example).
return function(setup)
  local citizen_density = setup.param("citizen_density", 0.7, {0, 1}, "Share of squares with a citizen")
  local cop_density = setup.param("cop_density", 0.074, {0, 1}, "Share of squares with a cop")
  local citizen_vision = setup.param("citizen_vision", 7, {1, 15, whole = true}, "How many steps a citizen sees")
  local cop_vision = setup.param("cop_vision", 7, {1, 15, whole = true}, "How many steps a cop sees")
  local legitimacy = setup.param("legitimacy", 0.8, {0, 1}, "How rightful the regime seems")
  local max_term = setup.param("max_term", 1000, {0, 100000, whole = true}, "The longest jail term")
  local threshold = setup.param("threshold", 0.1, {0, 1}, "Net grievance above which a citizen rebels")
  local k = setup.param("k", 2.3, {0, 10}, "Constant of the estimated chance of arrest")
  local movement = setup.param("movement", true, "Whether people move")
  setup.plays_on("square", "hex")
  setup.table("person", {doc = "A citizen or a cop"})
  setup.declares("person.square", {type = "square", doc = "Where the person stands"})
  setup.declares("person.role", {labels = {"quiet", "active", "arrested", "cop"}, doc = "A cop, or a citizen's state"})
  setup.declares("person.hardship", {range = {0, 1}, doc = "Felt privation"})
  setup.declares("person.caution", {range = {0, 1}, doc = "Aversion to risk"})
  setup.declares("person.term", {type = "whole", range = {0, math.huge}, doc = "Turns left in jail"})
  setup.declares("square.occupant", {type = "person", doc = "Who stands here"})
  setup.adds("person")

  local function decide(p, seen)
    local odds = count(seen, {role = "cop"}) / (count(seen, {role = "active"}) + 1)
    local rounded = odds % 2 == 0.5 and floor(odds) or floor(odds + 0.5) -- halves go to even, as in Python
    local risk = p.caution * (1 - exp(-k * rounded))
    p.role = p.hardship * (1 - legitimacy) - risk > threshold and "active" or "quiet"
  end

  local function arrest(cop, seen)
    local caught = choice(where(seen, {role = "active"}), cop, "act")
    if caught then caught.role, caught.term = "arrested", integer(0, max_term, cop, "act") end
  end

  local function act(p)
    local is_cop = p.role == "cop"
    local near = neighbours(p.square, is_cop and cop_vision or citizen_vision, "sides")
    if is_cop then arrest(p, near.occupant) else decide(p, near.occupant) end
    local free = movement and choice(near, {occupant = false}, p, "act")
    if free then p.square.occupant, p.square, free.occupant = nil, free, p end
  end

  return {
    create = function()
      for s in rows(square) do
        local draw = random(s, "birth")
        if draw < citizen_density + cop_density then
          s.occupant = add(person, {square = s, role = draw < citizen_density and "quiet" or "cop",
                                    hardship = random(s, "birth"), caution = random(s, "birth")}, s)
        end
      end
    end,
    step = function()
      for p in rows(shuffled(person, "order")) do
        if p.term > 0 then p.term = p.term - 1 else act(p) end
      end
    end,
  }
end
