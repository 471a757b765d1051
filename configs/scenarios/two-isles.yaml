# A typed map, with two symbols of its own. The start model puts its civs on the map's start positions.
extends: clash
name: Two isles
turns: 100
world: {wrap: none}
models:
  map:
    use: file.map
    path: maps/two-isles.txt
    legend:
      "*": {terrain: mountains, special: gold}
      "%": {terrain: plains, special: horses}
  start: {civs: [{name: Westmark}, {name: Eastmark}]}
expect:
  - at: 0
    that: square(3, 5).civ.name == "Westmark" and square(23, 4).special == "gold"
  - at: 100
    that: sum(civ.area) > 30
