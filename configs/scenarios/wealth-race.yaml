# Four civs race for wealth on a small map. docs/balance.md finds how to beat it.
extends: clash
name: A race for wealth
turns: 300
world: {width: 48, height: 30}
models:
  start: {civs: 4}
score: civ.wealth
