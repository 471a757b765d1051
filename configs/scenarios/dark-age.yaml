# The schools close all round the sea, and what was known is slowly lost. clash.research never forgets,
# so the script swaps in clash.tech_levels, which takes over each civ's levels as they stand.
extends: calm-mediterranean
name: A dark age
turns: 170
script:
  - at: 60
    do: |
      use research clash.tech_levels upkeep=0.03
      hold civ * inventiveness 0
  - at: 110
    do: release civ
silence: [frozen:research]   # its projects stay as they were left
metrics:
  roman_learning: civ("Rome").tech_level
expect:
  - at: 61
    that: civ("Rome").tech_level > 10 and events("dark_age") == 0
  - at: 110
    that: events("dark_age") >= 2 and civ("Rome").tech_level < 10
  - at: end
    that: civ("Rome").tech_level > 15
