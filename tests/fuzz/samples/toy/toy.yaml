name: Toy
turns: 2
world: {width: 4, height: 3, wrap: x}
aliases: {country: civ}
models:
  start: ./start.lua
  mint: {use: ./mint.lua, rate@Rome: 3, every: 1, seed: 4}
script:
  - at: 1
    do: |
      hold square 1,1 pop 7
      set mint.rate 2
  - when: civ("Rome").treasury > 1
    do: add relation civ=Rome other=Carthage war=true
metrics:
  cash: sum(civ.treasury)
record:
  civ: [pop, treasury]
expect:
  - always: min(square.pop) >= 0
  - {at: 2, that: "count(civ, function(c) return c.alive end) == 2"}
silence: [event:windfall]
