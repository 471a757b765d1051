# How warlike must rulers be for a small world to see twenty wars in 200 turns?
command: tune
scenario: clash
set: {world.width: 40, world.height: 25}
vary: {ruler.aggression: 0..1}
target: {wars: 20}
turns: 200
seeds: 8
budget: 10
tolerance: 0.1
