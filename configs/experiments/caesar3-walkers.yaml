# How does service coverage change when walkers turn by real chance, and not by the tile?
command: compare
scenario: caesar3
vary: {walkers.turning: [tile, chance]}
seeds: 30
