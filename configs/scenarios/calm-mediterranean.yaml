# A stage for experiments: the western Mediterranean with chance kept out of the way, so that whatever
# happens is the script's doing. plague-year, tax-revolt and prophet extend it.
extends: mediterranean
name: A calm Mediterranean
models:
  ruler: {aggression: 0, treason_chance: 0, crisis_chance: 0} # no wars, and no pretenders
  population: {plague_chance: 0, largest_province: 100}       # no outbreaks, and provinces keep their borders
  religion: {prophet_chance: 0}
expect:
  - always: events("war") == 0
