# Solow's textbook case through classic.solow: alpha = 1/3, n = 0.01, g = 0.02, delta = 0.05 and s = 0.24.
# The closed forms are K/Y = s / (n + g + delta) = 3, k = 3^1.5 = 5.196, and convergence at
# (1 - alpha)(n + g + delta) = 5.3% a turn. They are for continuous time; whole turns give 2.993, 5.177 and 5.3%.
name: Solow's steady state
turns: 300
world: {width: 12, height: 8}
models:
  map: {use: earth.map, land_share: 1}
  start: {use: clash.start, civs: [{name: Textbook}], natives: 0}
  economy: {use: classic.solow, saving: 0.24, depreciation: 0.05, progress: 0.02, land_share: 0, scale: 1}
  population: # grows by 1% a turn and stays at home
    use: clash.population
    birth_rate: 0.01
    death_rate: 0
    hunger_deaths: 0
    plague_chance: 0
    migration_rate: 0
    settle_chance: 0
script:
  - at: 0
    do: edit province 1 tax_rate 0
metrics:
  capital_output: sum(province.capital) / sum(province.wealth)
  # Of the people who made this turn's output, before this turn's births.
  capital_per_worker: sum(province.capital) / (world.efficiency * (sum(province.pop) - sum(province.births)))
expect:
  - at: 300
    that: math.abs(sum(province.capital) / sum(province.wealth) / 3 - 1) < 0.005
  - at: 300
    that: >
      math.abs(sum(province.capital) / (world.efficiency * (sum(province.pop) - sum(province.births))) / 5.196 - 1)
      < 0.005
  # The gap in K/Y closes at a steady rate. It starts from (1 / 1.02)^(2/3) = 0.987 in turn 1.
  - at: 61
    that: >
      math.abs(math.log((0.24 / 0.0802 - 0.987) / (0.24 / 0.0802 - sum(province.capital) / sum(province.wealth))) / 60
      - 0.0533) < 0.002
