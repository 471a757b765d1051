# "You can move the systems directly, but it's more realistic to guide them to the desired places over time."
# A fleet lies at anchor at 16,8. The Deity deepens the low, drives it east, and stops it overhead.
extends: empire
name: A hurricane steered onto a fleet
turns: 30
models:
  creation:
    halfHours: 3
    countries: [{name: Avalon, at: [1, 1]}]
    map: |
      ................................
      .---............................
      ................................
      ................................
      ................................
      ................................
      ................................
      ................................
      ................................
      ................................
      ................................
      ................................
  weather: {loMin: -20, loMax: -20}
  player: none
script:
  - at: 0
    do: |
      add fleet civ=Avalon name=Armada
      add ship civ=Avalon fleet=Armada square=16,8 efficiency=100 type=battleship
      add ship civ=Avalon fleet=Armada square=16,8 efficiency=100 type=destroyer
      add ship civ=Avalon fleet=Armada square=16,8 efficiency=100 type=freighter
      add ship civ=Avalon fleet=Armada square=16,8 efficiency=100 type=submarine
      edit world loRow 32
      edit world loCol 8
      hold world hiCol 0
      hold world loRowInc 0
      hold world loColInc 2
  - when: world.loCol >= 60 # in quarter sectors
    do: |
      hold world loColInc 0
      hold world loRow 32
      hold world loCol 64
expect:
  - at: 3
    that: count(ship) == 4 and min(ship.efficiency) == 100
  - eventually: square(16, 8).weather == "hurricane"
  - at: 30
    that: events("sinking") == 3
  - at: 30
    that: ship(4).type == "submarine" and ship(4).efficiency == 100 # it rode the storm out below
