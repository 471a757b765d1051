name: Herds and rivers
seed: 5
turns: 12
world: {width: 5, height: 4, wrap: x}
models:
  herds: {use: frozen.herds, clans: 3, names: [Ash, Élan], beast: goats, breeding@Ash: 0.4}
  rivers: {use: ./rivers.lua, chance: 0.05}
script:
  - at: 2
    do: |
      edit civ Ash treasury 500
      add order kind=war civ=Ash other_civ=Élan
      lever Élan dykes 0.5
      hold square 1,1 grass 0.25
  - at: 5
    do: add civ name=Late
  - when: turn >= 9 and sum(civ.flock) > 0
    do: set herds.regrowth 0.3
score: civ.treasury
metrics:
  beasts: sum(herd.head)
  cash: sum(civ.treasury)
  grass: mean(square.grass)
  floods: events("flood")
record:
  civ: [flock, treasury]
expect:
  - always: min(square.grass) >= 0
  - eventually: civ("Ash").at_war
  - at: 12
    that: count(herd) == 4
