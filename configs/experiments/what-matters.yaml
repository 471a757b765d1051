# Which of three dials moves each metric most, in a small and young world?
command: sweep
scenario: clash
set: {world.width: 40, world.height: 25}
vary:
  research.cost: 0.5..2
  ruler.aggression: 0..1
  ruler.top_rate: 0.2..0.6
turns: 60
samples: 32
seeds: 2
