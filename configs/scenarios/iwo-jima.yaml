# Engel's test of Lanchester's square law (1954). A turn is a day, and soldiers are in thousands.
# Run it with --out to get both armies day by day in metrics.csv.
name: Iwo Jima
turns: 38
models:
  map: {use: file.map, path: two-islands.txt}
  start:
    use: file.start
    civs: [America, Japan]
    provinces:
      - {name: Convoy, civ: America, rect: [0, 0, 1, 0], pop: 100}
      - {name: Iwo Jima, civ: Japan, rect: [3, 0, 3, 0], pop: 1}
    armies: [{civ: Japan, soldiers: 21.5}]
    tables:
      relation: [{civ: America, other: Japan, war: true}]
  military:
    use: classic.lanchester
    effectiveness@America: 0.0106
    effectiveness@Japan: 0.0544
    steps: 10
    recruitment: 0
    advance: 0
    reinforcements:
      - {civ: America, from: 0, to: 1, rate: 54}
      - {civ: America, from: 2, to: 3, rate: 6}
      - {civ: America, from: 5, to: 6, rate: 13}
metrics:
  americans: civ("America").soldiers
  japanese: civ("Japan").soldiers
  last_day: civ("Japan").destroyed_at
expect:
  # The recorded strength, rounded, within 5%.
  - {at: 7, that: math.abs(civ("America").soldiers / 66 - 1) < 0.05}
  - {at: 9, that: math.abs(civ("America").soldiers / 62 - 1) < 0.05}
  - {at: 12, that: math.abs(civ("America").soldiers / 58.5 - 1) < 0.05}
  - {at: 19, that: math.abs(civ("America").soldiers / 56.2 - 1) < 0.05}
  - {at: 24, that: math.abs(civ("America").soldiers / 54 - 1) < 0.05}
  # The solution of Engel's equations. The battle lasted 36 days.
  - {at: 36, that: math.abs(civ("America").soldiers / 51.985 - 1) < 0.005}
  - {at: 38, that: civ("Japan").destroyed_at > 36.2 and civ("Japan").destroyed_at < 36.7}
