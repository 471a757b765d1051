seed: 1_000
world: {width: 010, height: 2}
models:
  start: &first {use: ./start.lua}
  late: {<<: *first, use: ./mint.lua, before: start, only: 1..3}
  idle: none
script:
  - {every: 1, only: 1.., do: [print turn, use late ./mint.lua rate=1e1]}
expect:
  - eventually: events("windfall") > 0
