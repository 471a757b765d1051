command: sweep
scenario: toy.yaml
set: {world.width: 5}
vary:
  mint.rate: 1..9
  mint: [./mint.lua, none]
  world: "{width: 4, height: 3},{width: 5, height: 4}"
seed: 3
seeds: 2
samples: 4
