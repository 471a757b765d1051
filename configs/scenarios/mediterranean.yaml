# Rome, Carthage and Syracuse in 264 BC, on a typed map with painted provinces.
# The borders are rough, and the numbers are chosen for play.
extends: clash
name: The western Mediterranean
turns: 40
world: {wrap: none}
models:
  map: {use: file.map, path: maps/mediterranean.txt}
  start:
    use: file.start
    painting: maps/mediterranean-provinces.txt
    cultures:
      Latin: {nationalism: 0.8, authority: 0.7, language: 1}
      Punic: {traditionalism: 0.4, provincialism: 0.6, language: 2}
      Greek: {education: 0.8, provincialism: 0.8, language: 3}
      Numidian: {family: clan, language: 4}
    religions:
      Capitoline: {sky: 0.8, tolerance: 0.7}
      Baal Hammon: {sacrifice: 0.8}
      Olympian: {sky: 0.7, tolerance: 0.7}
    civs:
      Rome: {culture: Latin, religion: Capitoline}
      Carthage: {culture: Punic, religion: Baal Hammon}
      Syracuse: {culture: Greek, religion: Olympian}
    provinces:                  # a civ's first province is its capital
      Latium: {civ: Rome, paint: L, seat: [44, 11]}
      Etruria: {civ: Rome, paint: E}
      Campania: {civ: Rome, paint: C}
      Apulia: {civ: Rome, paint: A}
      Bruttium: {civ: Rome, paint: B, culture: Greek, religion: Olympian}
      Africa: {civ: Carthage, paint: K, seat: [40, 24]}
      Byzacena: {civ: Carthage, paint: Z}
      Numidia: {civ: Carthage, paint: N, culture: Numidian}
      Sardinia: {civ: Carthage, paint: D}
      Gades: {civ: Carthage, paint: G, seat: [7, 23]}
      Sicily: {civ: Carthage, paint: S, seat: [45, 21]}
      Syracuse: {civ: Syracuse, paint: Y, seat: [50, 22]}
    armies:
      - {civ: Rome, at: Latium, soldiers: 20}
      - {civ: Rome, at: [52, 19], soldiers: 20}
      - {civ: Carthage, at: Africa, soldiers: 15}
      - {civ: Carthage, at: Sicily, soldiers: 15}
      - {civ: Syracuse, soldiers: 8}
expect:
  - at: 0
    that: province("Sicily").civ.name == "Carthage" and civ("Rome").soldiers == 40
  - at: 40
    that: sum(civ.pop) > 1000
