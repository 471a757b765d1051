# "These changes can also be made during the course of the game (perhaps as a result of inventions, strikes...)."
# An iron mine feeds a shell factory 24 tons a turn, and the shells pile up next door.
extends: empire
name: A strike doubles the cost of shells
turns: 12
models:
  creation:
    countries: [Avalon]
    map: |
      ......
      .cmi-.
      ......
    owners: |
      ......
      .1111.
      ......
  weather: none
  player: none
script:
  - at: 0
    do: |
      edit sector 2,1 iron 80
      edit sector 2,1 civilians 127
      add order kind=deliver civ=Avalon square=2,1 to=3,1 commodity=ore
      add order kind=deliver civ=Avalon square=3,1 to=4,1 commodity=shells
  - at: 7
    do: set production.shells 4
metrics:
  shells: sum(square.shells)
expect:
  - at: 7
    that: sum(square.shells) == 5 * 12 # the first ore takes two turns to become shells
  - at: 12
    that: sum(square.shells) == 5 * 12 + 5 * 6
  - always: events("refused") == 0
