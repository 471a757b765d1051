# Turchin's demographic-fiscal model with his standard values, for three levels of state spending.
# Each state rises once, is outgrown by its people and collapses; the more it spends, the sooner.
# A turn is a year, and a square feeds 10 without a state, so N is a tenth of a civ's pop.
name: The demographic-fiscal cycle
turns: 700
models:
  map: {use: file.map, path: turchin-cycle.txt}
  start:
    use: file.start
    civs: [{name: Standard}, {name: Frugal}, {name: Lavish}]
    provinces:
      West: {civ: Standard, rect: [0, 0, 0, 0], pop: 5}
      Middle: {civ: Frugal, rect: [1, 0, 1, 0], pop: 5}
      East: {civ: Lavish, rect: [2, 0, 2, 0], pop: 5}
  government:
    use: classic.turchin
    breeds: true
    years_per_turn: 1
    r: 0.02
    rho: 1
    c: 3
    s0: 10
    luxury: 0
    beta: 0.25
    beta@Frugal: 0.1
    beta@Lavish: 0.4
metrics:
  N: civ("Standard").pop / 10
  S: civ("Standard").state_resources
record:
  civ: [pop, state_resources]
# The figures are from an integration of the equations in steps of 0.01, to 1% and 3 years.
expect:
  - always: max(civ.state_resources) < 100.9 * 1.01 and max(civ.pop) < 36.5 * 1.01
  - at: 159
    that: math.abs(civ("Standard").state_resources / 48.87 - 1) < 0.01
  - at: 227
    that: math.abs(civ("Standard").pop / 31.3 - 1) < 0.01
  - at: 144
    that: civ("Lavish").state_resources > 0 and math.abs(civ("Lavish").peak_resources / 11.91 - 1) < 0.01
  - at: 149
    that: civ("Lavish").state_resources == 0
  - at: 243
    that: civ("Standard").state_resources > 0
  - at: 248
    that: civ("Standard").state_resources == 0
  - at: 460
    that: civ("Frugal").state_resources > 0 and math.abs(civ("Frugal").peak_resources / 100.9 - 1) < 0.01
  - at: 465
    that: civ("Frugal").state_resources == 0
  - at: 700
    that: events("collapse") == 3 and max(civ.state_resources) == 0 and math.abs(mean(civ.pop) / 10 - 1) < 0.01
