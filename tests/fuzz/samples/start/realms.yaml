cultures: {Latin: {nationalism: 0.8}}
religions: [{name: Olympian}]
civs:
  Rome: {culture: Latin, religion: Olympian, treasury: 500, tech: {military: 10}}
  Carthage: {at: [3, 2]}
provinces:
  Latium: {civ: Rome, rect: [0, 0, 2, 1], pop: 300}
armies:
  - {civ: Rome, at: Latium, soldiers: 20}
tables:
  square: [{at: [1, 1], city: true}]
  relation: [{civ: Rome, other: Carthage, war: true}]
