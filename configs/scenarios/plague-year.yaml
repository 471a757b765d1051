# Plague breaks out in Carthage and follows the grain ships. An event is a row that a script may add like any
# other, and every model hears it: people die, take it hard, and find that land has become cheap.
#
#   clashlab compare plague-year --vary population.plague_spread=0,1 --seeds 20
extends: calm-mediterranean
name: A plague year
turns: 60
models:
  population: {plague_spread: 1} # a virulent strain
script:
  - at: 20
    do: add event kind=plague square=40,24 size=0.4 text="Plague breaks out in the docks of Carthage"
  # The grain fleet sails all the same.
  - at: 21
    do: |
      add merchant source=Africa home=Sicily good=food cargo=5 cash=10
      add merchant source=Africa home=Sardinia good=food cargo=5 cash=10
      add merchant source=Africa home=Syracuse good=food cargo=5 cash=10
      add merchant source=Africa home=Campania good=food cargo=5 cash=10
      add merchant source=Africa home=Latium good=food cargo=5 cash=10
metrics:
  provinces_struck: events("plague")
  african_wage: square(40, 24).wage
expect:
  - always: events("plague") == 0
    only: ..19
  # The event is heard in the next turn, when the dead far outnumber the newborn, and people take it hard.
  - at: 21
    that: province("Africa").deaths > 2 * province("Africa").births
  - at: 21
    that: province("Africa").shock > 0.08
  # Merchants carry it to other provinces.
  - eventually: count(province, function(p) return p.plague > 0 and p.name ~= "Africa" end) > 0
    only: 22..25
  # It burns out, and the survivors have land to spare: they eat well, and their numbers grow again.
  - always: max(province.plague) == 0
    only: 35..
  - eventually: province("Africa").food_per_head > 1.1 and province("Africa").births > province("Africa").deaths
    only: 22..30
