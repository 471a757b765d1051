# What a square of each terrain offers. docs/maps.md explains the keys.
# A square's site_type is the place of its variety in the list here, from 1; 0 is the usual land.
ocean:
  fish: 4
  varieties:
    shoals: {share: 0.06, fish: 8}
grassland:
  sites: {farm: 24, resources: 2, production: 5, services: 5}
  specials: {horses: 0.6, wine: 0.8, silk: 0.4}
  varieties:
    clay: {share: 0.1, sites: {resources: 4}}
plains:
  sites: {farm: 20, resources: 4, production: 5, services: 5}
  specials: {horses: 1, wine: 0.6, salt: 0.4, iron: 0.2}
  varieties:
    black_earth: {share: 0.05, sites: {farm: 26}}
desert:
  sites: {farm: 1, resources: 4, production: 5, services: 5}
  move_cost: 2
  specials: {salt: 1, gold: 0.2, spice: 0.2}
  varieties:
    oasis: {share: 0.04, river_share: 0, sites: {farm: 12}}
    flood_plain: {river_share: 1, sites: {farm: 16}, move_cost: 1}
tundra:
  sites: {farm: 3, resources: 4, production: 5, services: 5}
  specials: {iron: 0.2, coal: 0.2, gold: 0.1}
  varieties:
    game: {share: 0.06, sites: {farm: 8}}
arctic:
  sites: {resources: 1, production: 5, services: 5}
  move_cost: 3
  varieties:
    seals: {share: 0.03, sites: {farm: 4}}
forest:
  sites: {farm: 10, resources: 10, production: 5, services: 5}
  move_cost: 2
  defence: 1.25
  specials: {silk: 0.8, iron: 0.4, coal: 0.5}
  varieties:
    game: {share: 0.06, sites: {farm: 14}}
jungle:
  sites: {farm: 7, resources: 6, production: 5, services: 5}
  move_cost: 3
  defence: 1.25
  specials: {spice: 1, silk: 0.5, gold: 0.2}
  varieties:
    gems: {share: 0.03, sites: {resources: 14}}
swamp:
  sites: {farm: 5, resources: 3, production: 5, services: 5}
  move_cost: 3
  defence: 1.25
  specials: {salt: 0.8, spice: 0.6, coal: 0.4}
  varieties:
    oil: {share: 0.06, sites: {resources: 14}}
hills:
  sites: {farm: 8, resources: 14, production: 5, services: 5}
  move_cost: 2
  defence: 1.5
  specials: {iron: 1, coal: 1, wine: 1, gold: 0.6, salt: 0.3}
  varieties:
    terraces: {share: 0.08, sites: {farm: 14}}
mountains:
  sites: {farm: 1, resources: 16, production: 5, services: 5}
  move_cost: 4
  defence: 2
  specials: {gold: 1, iron: 0.8, coal: 0.4}
  varieties:
    pass: {share: 0.08, move_cost: 2}
