# Empire's weather and plague in the Clash of Civilizations, with one line each.
extends: clash
name: Clash, with Empire's weather and plague
turns: 100
models:
  weather: empire.weather
  plague: {use: empire.plague, outbreakScale: 1} # twenty times the usual, for a young and thinly settled world
metrics:
  harvest: mean(province.harvest)
  outbreaks: events("outbreak")
expect:
  - eventually: min(province.harvest) < 0.7 and events("hurricane") > 0
  - eventually: events("outbreak") > 0 and max(province.mortality) > 0.02
  - at: 100 # the world grows all the same
    that: sum(civ.pop) > 1000
