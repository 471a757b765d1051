# The closed forms of clash.tech_levels, where knowledge is k = 2^(level / 10).
# Ruins has no people, and forgets. Heirs, beside it, can only copy. Academy, on an island, earns 100 points a field.
name: Knowledge grows, spreads and is lost
turns: 300
world: {wrap: none}
models:
  map: {use: file.map, path: two-islands.txt}
  start:
    use: file.start
    civs: [{name: Ruins, tech: {farming: 30}}, Heirs, Academy]
    provinces:
      - {name: Old Town, civ: Ruins, rect: [0, 0, 0, 0], pop: 0}
      - {name: New Town, civ: Heirs, rect: [1, 0, 1, 0], pop: 0}
      - {name: Island, civ: Academy, rect: [3, 0, 3, 0], pop: 18000}
  research: {use: clash.tech_levels, helper: 0, demand: 0}
metrics:
  ruins: 2 ^ (civ("Ruins").tech.farming / 10)
  heirs: 2 ^ (civ("Heirs").tech.farming / 10)
  academy: 2 ^ (civ("Academy").tech.farming / 10)
expect:
  # Without points or a teacher, k - 1 decays by 2% a turn.
  - always: math.abs(2 ^ (civ("Ruins").tech.farming / 10) - 1 - 7 * 0.98 ^ turn) < 1e-9
  # With fixed points, k goes to 1 + 0.5 sqrt(points) = 6 at the same rate.
  - always: math.abs(2 ^ (civ("Academy").tech.farming / 10) - 6 + 5 * 0.98 ^ turn) < 1e-9
  # Copying teaches something, but never passes the teacher.
  - {at: 50, that: civ("Heirs").tech.farming > 1}
  - always: civ("Heirs").tech.farming < civ("Ruins").tech.farming
