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
metrics:
  population: sum(civ.pop)
  wealth: sum(civ.wealth)
  technology: mean(where(civ, function(c) return c.alive end).tech_level)
  wars: events("war")
  unrest: mean(province.unrest)
