# Amiga Empire. A turn is half a day: the weather moves, the rulers give their orders, and each
# model after them carries out its own. See docs/empire.md.
name: Amiga Empire
seed: 1
turns: 300
world: {width: 32, height: 32, wrap: xy}
aliases: {country: civ, sector: square}
models:
  creation: empire.creation
  weather: empire.weather
  player: empire.ruler
  land: empire.land
  sea: empire.sea
  air: empire.air
  scouting: empire.scouting
  production: empire.production
  plague: empire.plague
  finance: empire.finance
metrics:
  population: sum(civ.pop)
  money: sum(civ.treasury)
  technology: max(civ.tech_level)
  countries: count(civ, function(c) return c.alive end)
  largest: max(civ.sectorCount)
  ships: count(ship)
  sinkings: events("sinking")
  raids: events("raid")
  conquests: events("conquest")
