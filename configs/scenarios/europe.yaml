# Rome, Carthage and Sicily on Freeciv's map of Europe, from the Debian package freeciv-data.
# The borders are rough, and the numbers are chosen for play.
extends: clash
name: Rome and Carthage
turns: 30
models:
  map: {use: file.map, path: /usr/share/games/freeciv/scenarios/europe.sav.gz}
  start:
    use: file.start
    cultures:
      Latin: {nationalism: 0.8, authority: 0.7, language: 1}
      Punic: {traditionalism: 0.4, language: 2}
      Greek: {education: 0.8, language: 3}
    religions:
      Capitoline: {sky: 0.8}
      Baal Hammon: {sacrifice: 0.8}
      Olympian: {sky: 0.7}
    civs:
      Rome: {culture: Latin, religion: Capitoline, ruler: Appius Claudius}
      Carthage: {culture: Punic, religion: Baal Hammon}
      Syracuse: {culture: Greek, religion: Olympian, ruler: Hiero}
    provinces:                  # rect is west, north, east, south; the sea in it is left out
      Latium: {civ: Rome, rect: [69, 74, 78, 77], seat: [71, 76], pop: 300}
      Etruria: {civ: Rome, rect: [66, 69, 75, 73]}
      Campania: {civ: Rome, rect: [73, 78, 86, 81]}
      Bruttium: {civ: Rome, rect: [78, 82, 82, 87], culture: Greek}
      Africa: {civ: Carthage, rect: [56, 89, 67, 95], seat: [63, 90]}
      Sardinia: {civ: Carthage, rect: [59, 72, 63, 84]}
      Sicily: {civ: Carthage, rect: [70, 87, 74, 90]}
      Syracuse: {civ: Syracuse, rect: [75, 87, 77, 91]}
    armies:
      - {civ: Rome, at: Bruttium, soldiers: 20, general: Appius Claudius}
      - {civ: Carthage, at: Sicily, soldiers: 15, general: Hanno}
      - {civ: Syracuse, soldiers: 6}
    tables:
      character:
        Appius Claudius: {civ: Rome, age: 45, ambition: 0.8}
        Hanno: {civ: Carthage, age: 40}
        Hiero: {civ: Syracuse, age: 44, administration: 0.9}
      relation:
        - {civ: Rome, other: Carthage, war: true}
expect:
  - at: 0
    that: civ("Carthage").at_war and math.abs(province("Latium").pop - 300) < 1e-6
  - at: 30
    that: sum(civ.pop) > 1000
