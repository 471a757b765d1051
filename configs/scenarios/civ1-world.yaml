# The Clash models on a map from Civilization I.
extends: clash
name: A Civilization I world
turns: 100
models:
  map: {use: civ1.map, game_seed: 1}
expect:
  - at: 0
    that: count(square, function(s) return s.hut end) == 27
  - at: 100
    that: sum(civ.area) > 100
