# Does it matter whether civs research named projects, or simply buy levels of technology?
command: compare
scenario: clash
vary: {research: [clash.research, clash.tech_levels]}
turns: 200
seeds: 16
