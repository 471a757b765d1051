# Epstein's civil violence: agents on a grid, in Lua, with no Clash in it. classic.epstein is the same in C++.
#
#   clashlab compare civil-violence --vary epstein.legitimacy=0.8,0.9 --seeds 20
#   clashlab run civil-violence --set epstein=classic.epstein --set world.grid=hex --out result
name: Civil violence
turns: 200
world: {width: 40, height: 40, wrap: xy}
models:
  epstein: ./civil-violence.lua
metrics:
  quiet: count(person, {role = "quiet"})
  active: count(person, {role = "active"})
  arrested: count(person, {role = "arrested"})
expect:
  - always: max(count_by(person.square)) <= 1
  - at: 200
    that: count(person, {role = "arrested"}) > 0
