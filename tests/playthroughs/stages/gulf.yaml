# Three civs, and no model beyond the map and the start. The script stands in for the empty slots: it
# gives their standard fields values worth reacting to, which a model that owns one simply overwrites.
seed: 1
world: {wrap: none}
models:
  map: {use: file.map, path: gulf.txt}
  start:
    use: file.start
    natives: 0.1
    cultures:
      Western: {nationalism: 0.7, language: 1}
      Eastern: {traditionalism: 0.3, education: 0.7, language: 2}
      Southern: {authority: 0.2, family: clan, physique: 1, language: 3}
    religions:
      Sun: {sky: 0.9}
      Grove: {nature: 0.9, sacrifice: 0.7}
    civs:
      West: {culture: Western, religion: Sun, treasury: 100}
      East: {culture: Eastern, religion: Grove, treasury: 50}
      South: {culture: Southern, religion: Sun}
    provinces:
      Westholm: {civ: West, rect: [1, 1, 6, 7], pop: 300}
      Westmarch: {civ: West, rect: [7, 1, 13, 7], pop: 120, culture: Southern}
      Eastholm: {civ: East, rect: [19, 1, 26, 7], pop: 200}
      Eastmarch: {civ: East, rect: [14, 1, 18, 7], pop: 90}
      Delta: {civ: South, rect: [11, 8, 16, 11], pop: 150}
    armies:
      - {civ: West, at: Westmarch, soldiers: 12}
      - {civ: East, at: Eastmarch, soldiers: 4}
    tables:
      relation: [{civ: West, other: East, war: true}]
script:
  - at: 0
    do: |
      edit province * cash 100 research_effort (it.pop / 100) output (it.pop) wealth (it.pop) tax_income 10
      edit province Delta price.food 2 price.goods 0.5
      edit province Westmarch unrest 0.4 discontent 0.5
      edit civ * army_food (it.pop / 50) army_equipment (it.pop / 100) military_power (it.soldiers)
  - at: 5
    do: |
      add event kind=plague square=3,4
      add event kind=prophet square=14,9
      add order kind=raise_rebels civ=West square=(province("Westmarch").seat) size=3
