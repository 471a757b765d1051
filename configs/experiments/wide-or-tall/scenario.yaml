# Rome, which may be kept small, among three rivals that spread as they like.
extends: clash
name: Wide or tall
turns: 300
world: {width: 48, height: 30}
models:
  start: {civs: [{name: Rome}, {name: Gaul}, {name: Egypt}, {name: China}]}
  overext: {use: ./overextension.lua, after: ruler}
  tall: {use: ./tall.lua, after: population}
metrics:
  share: civ("Rome").wealth / sum(civ.wealth)
  richest: top(civ, civ.wealth) == civ("Rome")
