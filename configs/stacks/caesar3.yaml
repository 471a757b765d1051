# A Caesar III town, a game day to a turn. For a city of your own: --set tiles.file=CITY.sav
name: Caesar III
seed: 1
turns: 768 # four years
world: {width: 40, height: 40, wrap: none}
models:
  tiles: caesar3.tiles
  housing: caesar3.housing
  walkers: caesar3.walkers
metrics:
  coverage: world.coverage
  unreached: world.unreached
  lapses: world.lapses
  merged_houses: sum(building.merged)
