# What the ruler builds, first things first. A name that comes again means one more.
sectors: [technical_center, shell_industry, harbor, defense_plant, laboratory, airport, technical_center, bank,
          fortress, shell_industry, laboratory, radar, airport, harbor, fortress]
ships: [destroyer, battleship, submarine, battleship, destroyer, submarine]
# What it keeps in each kind of sector.
stores:
  harbor: {military: 100, shells: 60, guns: 6}
  airport: {military: 24, shells: 24, guns: 3}
  fortress: {military: 60, shells: 20, guns: 7}
