extends: clash
name: Markets for grain
turns: 100
world: {width: 40, height: 25}
models:
  grain: {use: example.grain, after: trade}
metrics:
  dearest: max(square.grain_price)
  carted: sum(abs(square.grain_imports)) / 2
expect:
  - always: abs(sum(square.grain_imports)) < 1e-6   # carts neither make nor lose grain
