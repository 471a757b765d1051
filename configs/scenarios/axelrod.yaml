# The set-up of Axelrod 1997, The Dissemination of Culture: a bounded 10x10 grid, run until no
# neighbours can influence each other. With 5 features of 15 traits his runs left 20 regions on average.
#
#   clashlab compare axelrod --vary social.traits=5,10,15 --seeds 200
name: The dissemination of culture
seed: 1
turns: 30
world: {width: 10, height: 10, wrap: none}
models:
  social: {use: classic.axelrod, sites: all, features: 5, traits: 15, innovation: 0, sweeps: 1000}
metrics:
  regions: world.cultural_regions
expect:
  - at: 0
    that: world.cultural_regions >= 98
  - at: 30
    that: world.cultures_settled
  - at: 30
    that: world.cultural_regions <= 65
