# Empire's weather and plague in the Clash of Civilizations, with one line each.
extends: clash
name: Clash, with Empire's weather and plague
turns: 150
models:
  weather: empire.weather
  plague: empire.plague
metrics:
  harvest: mean(province.harvest)
  outbreaks: events("outbreak")
expect:
  - eventually: min(province.harvest) < 0.7 and events("hurricane") > 0
  - eventually: events("outbreak") > 0 and max(province.mortality) > 0.02
  - always: sum(civ.pop) > 0
