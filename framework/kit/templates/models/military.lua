-- Each civ keeps one army. In war it falls on the nearest enemy province, and the odds decide.
return function(setup)
  setup.plays_on("square", "hex")
  local levy = setup.param("levy", 0.02, {0, 0.2}, "Share of the people who serve")
  local daring = setup.param("daring", 0.15, {0, 1}, "Chance each turn of giving battle to each enemy")
  local losses = setup.param("losses", 0.2, {0, 1}, "Share of a beaten army that dies")
  setup.adds("unit", "task_force")
  setup.declares("civ.army", {type = "unit", doc = "Its one army"})
  setup.reads("relation.war", "relation.civ", "relation.other", "province.seat", "square.province")
  setup.reads("civ.provinces", "civ.pop", "civ.army_equipment", "civ.morale")
  setup.owns("unit.soldiers", "unit.civ", "unit.task_force", "task_force.civ", "task_force.square")
  setup.owns("civ.military_power", "civ.war_losses")
  setup.changes("province.civ", "square.pop", "civ.alive")
  setup.obeys("attack", "raise_rebels")
  setup.raises("battle", "conquest", "fall", "rebels_won", "rebels_crushed")

  local function muster(c, seat)
    c.army = c.army or add(unit, {civ = c, task_force = add(task_force, {civ = c}, c)}, c)
    local recruits = clamp(levy * c.pop - c.army.soldiers, 0, seat.pop / 20)
    seat.pop, c.army.soldiers = seat.pop - recruits, c.army.soldiers + recruits
    if c.army.task_force then c.army.task_force.square = seat end
    c.military_power = c.morale * (c.army.soldiers + sqrt(c.army.soldiers * c.army_equipment))
  end

  local function wins(place, power, against) return random(place, "battle") * (power ^ 2 + against ^ 2) < power ^ 2 end

  local function attack(c, p)
    local enemy = p and p.seat and p.civ
    if not (c and c.alive and c.army and enemy and relation(c, enemy).war) then return end
    local won = wins(p, c.military_power, 2 * enemy.military_power)
    local winner, loser = won and c or enemy, won and enemy or c
    local dead = loser.army and losses * loser.army.soldiers or 0
    if loser.army then loser.army.soldiers, loser.war_losses = loser.army.soldiers - dead, loser.war_losses + dead end
    raise("battle", {civ = winner, other_civ = loser, square = p.seat, text = winner.name .. " wins at " .. p.name})
    if not won then return end
    p.civ = c
    raise("conquest", {civ = c, other_civ = enemy, square = p.seat, text = c.name .. " takes " .. p.name})
    refresh() -- so that enemy.provinces no longer lists it
    if #enemy.provinces == 0 then
      enemy.alive = false
      raise("fall", {civ = enemy, other_civ = c, text = enemy.name .. " falls"})
    end
  end

  local function nearest(c, enemy)
    local camp, best = c.army and c.army.task_force and c.army.task_force.square, nil
    for p in rows(enemy.provinces) do
      if camp and p.seat and (not best or distance(camp, p.seat) < distance(camp, best.seat)) then best = p end
    end
    return best
  end

  local function step()
    civ.war_losses, civ.military_power = 0, 0
    for c in rows(civ) do
      local home = rows(c.provinces)()
      if home and home.seat then muster(c, home.seat) end
    end
    for r in rows(where(relation, relation.war)) do
      if random(r, "daring") < daring then attack(r.civ, nearest(r.civ, r.other)) end
    end
    for o in rows(ordered("attack")) do attack(o.civ, o.square and o.square.province) end
    for o in rows(ordered("raise_rebels")) do
      local won = o.civ and o.square and wins(o.square, o.size, o.civ.military_power)
      raise(won and "rebels_won" or "rebels_crushed", {civ = o.civ, square = o.square})
    end
  end

  return {slot = "military", step = step}
end
