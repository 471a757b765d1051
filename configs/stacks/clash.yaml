# The Clash of Civilizations: a model in every standard slot.
name: The Clash of Civilizations
seed: 1
turns: 500
world: {width: 80, height: 50, wrap: x}
models:
  map: earth.map
  start: clash.start
  ruler: clash.ruler
  economy: clash.economy
  trade: clash.trade
  population: clash.population
  religion: clash.religion
  social: clash.social
  government: clash.government
  research: clash.research
  military: clash.military
  standings: clash.standings # only watches; its README defines the last four metrics
metrics:
  population: sum(civ.pop)
  wealth: sum(civ.wealth)
  technology: sum(civ.tech_level * civ.alive) / math.max(1, sum(civ.alive))
  wars: events("war")
  unrest: sum(province.unrest) / math.max(1, count(province))
  runaway_leader: world.runaway_leader
  lead_changes: world.lead_changes
  survival: world.survival
  fairness: world.fairness
