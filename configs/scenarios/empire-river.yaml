# "If you decide to build a river between an overzealous aggressor and a weak neighbour..."
# Borduria has the soldiers to overrun Avalon. The Deity lets it take the borderland, and then digs.
extends: empire
name: A river between neighbours
turns: 40
models:
  creation:
    countries: [Borduria, Avalon]
    map: |
      ................
      .--------------.
      .--------------.
      .-c----------c-.
      .--------------.
      .--------------.
      ................
    owners: |
      ................
      .11111111222222.
      .11111111222222.
      .11111111222222.
      .11111111222222.
      .11111111222222.
      ................
  weather: none
  player: {peaceDays: 0, aggression: 1, plan: {sectors: [], ships: []}}
script:
  - at: 0
    do: edit country Avalon status unclaimed # nobody plays it, so it will not even fight back
  - when: civ("Avalon").sectorCount <= 27
    do: |
      edit sector 11,1 designation sea
      edit sector 11,2 designation sea
      edit sector 11,3 designation sea
      edit sector 11,4 designation sea
      edit sector 11,5 designation sea
expect:
  - eventually: square(11, 3).terrain == "ocean"
  - at: 40
    that: events("conquest") == 10 # all that lies west of the river
  - at: 40
    that: civ("Avalon").sectorCount == 15 and civ("Avalon").area == 15
  - always: civ("Avalon").alive
