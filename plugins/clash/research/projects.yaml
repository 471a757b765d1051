# The project tree. README.md describes the format; name your own with `tree: FILE`.
situations:
  known_abroad: {when: known_abroad, cost: 0.85}
  invaded: {when: invaded, above: 0.3, cost: 0.7}
  famine: {when: hunger, above: 0.05, cost: 0.7}
  plague: {when: plague, above: 0.3, cost: 0.7}
  unrest: {when: unrest, above: 0.15, cost: 0.8}
  cities: {when: cities, above: 0.5, cost: 0.9}
  censorship: {when: censorship, above: 0.6, cost: 1.4}
  no_coast: {when: coast, at_most: 0, forbids: true}
  no_iron: {when: iron, at_most: 0, forbids: true}
  gold: {when: gold, cost: 0.8}
  coal: {when: coal, cost: 0.8}
  horses: {when: horses, cost: 0.8}
  salt: {when: salt, cost: 0.8}
  wine: {when: wine, cost: 0.8}
  spice: {when: spice, cost: 0.8}
  silk: {when: silk, cost: 0.8}

effects:
  farming: {raises: farming, by: 6}
  mining: {raises: mining, by: 6}
  crafts: {raises: crafts, by: 6}
  commerce: {raises: commerce, by: 6}
  transport: {raises: transport, by: 6}
  military: {raises: military, by: 6}
  medicine: {raises: medicine, by: 6}
  governance: {raises: governance, by: 6}
  theory: {raises: theory, by: 6}
  archers: {unlocks: archers}
  cavalry: {unlocks: cavalry}
  engineers: {unlocks: engineers}
  musketeers: {unlocks: musketeers}
  galleys: {unlocks: galleys}
  frigates: {unlocks: frigates}
  aircraft: {unlocks: aircraft}
  sea_travel: {unlocks: sea_travel}
  paved_roads: {unlocks: paved_roads}
  monotheism: {unlocks: monotheism}

projects:
  # Farming
  Digging Sticks: {cost: 600, tags: farming, tag_number: 0, situations: [known_abroad, famine], effects: farming}
  Herding: {cost: 1200, tags: farming, tag_number: 1, requires: Digging Sticks,
    situations: [known_abroad, famine], effects: farming}
  Irrigation: {cost: 2400, tags: [farming, medicine], tag_number: 2, requires: Herding,
    situations: [known_abroad, famine], effects: farming}
  Ard Plough: {cost: 4800, tags: farming, tag_number: 3, requires: Irrigation,
    situations: [known_abroad, famine], effects: farming}
  Terracing: {cost: 9600, tags: farming, tag_number: 4, requires: [Ard Plough, Writing],
    situations: [known_abroad, famine], effects: farming}
  Manuring: {cost: 19200, tags: [farming, medicine], tag_number: 5, requires: [Terracing, Theology],
    situations: [known_abroad, famine], effects: farming}
  Heavy Plough: {cost: 38400, tags: farming, tag_number: 6, requires: [Manuring, Geometry],
    situations: [known_abroad, famine], effects: farming}
  Three Fields: {cost: 76800, tags: farming, tag_number: 7, requires: [Heavy Plough, Philosophy],
    situations: [known_abroad, famine], effects: farming}
  Land Drainage: {cost: 153600, tags: [farming, medicine], tag_number: 8, requires: [Three Fields, Astronomy],
    situations: [known_abroad, famine], effects: farming}
  Seed Drill: {cost: 307200, tags: farming, tag_number: 9, requires: [Land Drainage, Algebra],
    situations: [known_abroad, famine], effects: farming}
  Stock Breeding: {cost: 614400, tags: farming, tag_number: 10, requires: [Seed Drill, Universities],
    situations: [known_abroad, famine], effects: farming}
  Fertiliser: {cost: 1228800, tags: [farming, medicine], tag_number: 11, requires: [Stock Breeding, Experiment],
    situations: [known_abroad, famine], effects: farming}

  # Mining
  Flint Pits: {cost: 600, tags: mining, tag_number: 0, situations: known_abroad, effects: mining}
  Copper Smelting: {cost: 1200, tags: mining, tag_number: 1, requires: Flint Pits,
    situations: known_abroad, effects: mining}
  Bronze: {cost: 2400, tags: [mining, crafts], tag_number: 2, requires: Copper Smelting,
    situations: known_abroad, effects: mining}
  Shaft Mines: {cost: 4800, tags: mining, tag_number: 3, requires: Bronze, situations: known_abroad, effects: mining}
  Iron Smelting: {cost: 9600, tags: mining, tag_number: 4, requires: [Shaft Mines, Writing],
    situations: [known_abroad, no_iron], effects: mining}
  Mine Pumps: {cost: 19200, tags: [mining, crafts], tag_number: 5, requires: [Iron Smelting, Theology],
    situations: [known_abroad, no_iron], effects: mining}
  Blast Furnace: {cost: 38400, tags: mining, tag_number: 6, requires: [Mine Pumps, Geometry],
    situations: [known_abroad, no_iron], effects: mining}
  Gunpowder: {cost: 76800, tags: mining, tag_number: 7, requires: [Blast Furnace, Philosophy],
    situations: [known_abroad, no_iron], effects: [mining, musketeers]}
  Assaying: {cost: 153600, tags: [mining, crafts], tag_number: 8, requires: [Gunpowder, Astronomy],
    situations: [known_abroad, no_iron], effects: mining}
  Coke: {cost: 307200, tags: mining, tag_number: 9, requires: [Assaying, Algebra],
    situations: [known_abroad, no_iron], effects: mining}
  Steam Pumps: {cost: 614400, tags: mining, tag_number: 10, requires: [Coke, Universities],
    situations: [known_abroad, no_iron], effects: mining}
  Cheap Steel: {cost: 1228800, tags: [mining, crafts], tag_number: 11, requires: [Steam Pumps, Experiment],
    situations: [known_abroad, no_iron], effects: mining}

  # Crafts
  Pottery: {cost: 600, tags: crafts, tag_number: 0, situations: [known_abroad, cities], effects: crafts}
  Weaving: {cost: 1200, tags: crafts, tag_number: 1, requires: Pottery,
    situations: [known_abroad, silk], effects: crafts}
  Carpentry: {cost: 2400, tags: [crafts, mining], tag_number: 2, requires: Weaving,
    situations: [known_abroad, cities], effects: crafts}
  Masonry: {cost: 4800, tags: crafts, tag_number: 3, requires: Carpentry,
    situations: [known_abroad, cities], effects: [crafts, engineers]}
  Glass: {cost: 9600, tags: crafts, tag_number: 4, requires: [Masonry, Writing],
    situations: [known_abroad, cities], effects: crafts}
  Water Mills: {cost: 19200, tags: [crafts, mining], tag_number: 5, requires: [Glass, Theology],
    situations: [known_abroad, cities], effects: crafts}
  Paper: {cost: 38400, tags: crafts, tag_number: 6, requires: [Water Mills, Geometry],
    situations: [known_abroad, cities], effects: crafts}
  Clockwork: {cost: 76800, tags: crafts, tag_number: 7, requires: [Paper, Philosophy],
    situations: [known_abroad, cities], effects: crafts}
  Printing: {cost: 153600, tags: [crafts, mining], tag_number: 8, requires: [Clockwork, Astronomy],
    situations: [known_abroad, cities], effects: crafts}
  Spinning Frame: {cost: 307200, tags: crafts, tag_number: 9, requires: [Printing, Algebra],
    situations: [known_abroad, silk], effects: crafts}
  Machine Tools: {cost: 614400, tags: crafts, tag_number: 10, requires: [Spinning Frame, Universities],
    situations: [known_abroad, coal], effects: crafts}
  Assembly Line: {cost: 1228800, tags: [crafts, mining], tag_number: 11, requires: [Machine Tools, Experiment],
    situations: [known_abroad, cities], effects: crafts}

  # Commerce
  Barter: {cost: 600, tags: commerce, tag_number: 0, situations: known_abroad, effects: commerce}
  Weights: {cost: 1200, tags: commerce, tag_number: 1, requires: Barter, situations: known_abroad, effects: commerce}
  Caravans: {cost: 2400, tags: [commerce, transport], tag_number: 2, requires: Weights,
    situations: [known_abroad, spice], effects: commerce}
  Coinage: {cost: 4800, tags: commerce, tag_number: 3, requires: Caravans,
    situations: [known_abroad, gold], effects: commerce}
  Market Law: {cost: 9600, tags: commerce, tag_number: 4, requires: [Coinage, Writing],
    situations: known_abroad, effects: commerce}
  Guilds: {cost: 19200, tags: [commerce, transport], tag_number: 5, requires: [Market Law, Theology],
    situations: known_abroad, effects: commerce}
  Trade Fairs: {cost: 38400, tags: commerce, tag_number: 6, requires: [Guilds, Geometry],
    situations: [known_abroad, wine], effects: commerce}
  Bills of Exchange: {cost: 76800, tags: commerce, tag_number: 7, requires: [Trade Fairs, Philosophy],
    situations: known_abroad, effects: commerce}
  Bookkeeping: {cost: 153600, tags: [commerce, transport], tag_number: 8, requires: [Bills of Exchange, Astronomy],
    situations: known_abroad, effects: commerce}
  Joint Stock: {cost: 307200, tags: commerce, tag_number: 9, requires: [Bookkeeping, Algebra],
    situations: known_abroad, effects: commerce}
  Insurance: {cost: 614400, tags: commerce, tag_number: 10, requires: [Joint Stock, Universities],
    situations: known_abroad, effects: commerce}
  Central Banks: {cost: 1228800, tags: [commerce, transport], tag_number: 11, requires: [Insurance, Experiment],
    situations: [known_abroad, gold], effects: commerce}

  # Transport
  Pack Animals: {cost: 600, tags: transport, tag_number: 0, situations: known_abroad, effects: transport}
  Wheel: {cost: 1200, tags: transport, tag_number: 1, requires: Pack Animals,
    situations: known_abroad, effects: transport}
  Bridges: {cost: 2400, tags: [transport, commerce], tag_number: 2, requires: Wheel,
    situations: known_abroad, effects: transport}
  Paved Roads: {cost: 4800, tags: transport, tag_number: 3, requires: Bridges,
    situations: known_abroad, effects: [transport, paved_roads]}
  Relay Posts: {cost: 9600, tags: transport, tag_number: 4, requires: [Paved Roads, Writing],
    situations: known_abroad, effects: transport}
  Horse Collar: {cost: 19200, tags: [transport, commerce], tag_number: 5, requires: [Relay Posts, Theology],
    situations: [known_abroad, horses], effects: transport}
  Compass: {cost: 38400, tags: transport, tag_number: 6, requires: [Horse Collar, Geometry],
    situations: known_abroad, effects: transport}
  Canal Locks: {cost: 76800, tags: transport, tag_number: 7, requires: [Compass, Philosophy],
    situations: known_abroad, effects: transport}
  Stagecoach: {cost: 153600, tags: [transport, commerce], tag_number: 8, requires: [Canal Locks, Astronomy],
    situations: [known_abroad, horses], effects: transport}
  Turnpikes: {cost: 307200, tags: transport, tag_number: 9, requires: [Stagecoach, Algebra],
    situations: known_abroad, effects: transport}
  Railways: {cost: 614400, tags: transport, tag_number: 10, requires: [Turnpikes, Universities],
    situations: [known_abroad, coal], effects: transport}
  Flight: {cost: 1228800, tags: [transport, commerce], tag_number: 11, requires: [Railways, Experiment],
    situations: known_abroad, effects: [transport, aircraft]}

  # Military
  Bow: {cost: 600, tags: military, tag_number: 0, situations: [known_abroad, invaded], effects: [military, archers]}
  Horsemanship: {cost: 1200, tags: military, tag_number: 1, requires: Bow,
    situations: [known_abroad, horses], effects: [military, cavalry]}
  Armour: {cost: 2400, tags: [military, mining], tag_number: 2, requires: Horsemanship,
    situations: [known_abroad, invaded], effects: military}
  Siegecraft: {cost: 4800, tags: military, tag_number: 3, requires: Armour,
    situations: [known_abroad, invaded], effects: [military, engineers]}
  Drill: {cost: 9600, tags: military, tag_number: 4, requires: [Siegecraft, Writing],
    situations: [known_abroad, invaded], effects: military}
  Stirrup: {cost: 19200, tags: [military, mining], tag_number: 5, requires: [Drill, Theology],
    situations: [known_abroad, horses], effects: military}
  Crossbow: {cost: 38400, tags: military, tag_number: 6, requires: [Stirrup, Geometry],
    situations: [known_abroad, invaded], effects: military}
  Pike Square: {cost: 76800, tags: military, tag_number: 7, requires: [Crossbow, Philosophy],
    situations: [known_abroad, invaded], effects: military}
  Musketry: {cost: 153600, tags: [military, mining], tag_number: 8, requires: [Pike Square, Astronomy],
    situations: [known_abroad, invaded], effects: [military, musketeers]}
  Field Artillery: {cost: 307200, tags: military, tag_number: 9, requires: [Musketry, Algebra],
    situations: [known_abroad, invaded], effects: military}
  General Staff: {cost: 614400, tags: military, tag_number: 10, requires: [Field Artillery, Universities],
    situations: [known_abroad, invaded], effects: military}
  Rifling: {cost: 1228800, tags: [military, mining], tag_number: 11, requires: [General Staff, Experiment],
    situations: [known_abroad, invaded], effects: military}

  # Medicine
  Herbs: {cost: 600, tags: medicine, tag_number: 0, situations: [known_abroad, plague], effects: medicine}
  Midwifery: {cost: 1200, tags: medicine, tag_number: 1, requires: Herbs,
    situations: [known_abroad, plague], effects: medicine}
  Bone Setting: {cost: 2400, tags: [medicine, farming], tag_number: 2, requires: Midwifery,
    situations: [known_abroad, plague], effects: medicine}
  Diagnosis: {cost: 4800, tags: medicine, tag_number: 3, requires: Bone Setting,
    situations: [known_abroad, plague], effects: medicine}
  Sewers: {cost: 9600, tags: medicine, tag_number: 4, requires: [Diagnosis, Writing],
    situations: [known_abroad, plague], effects: medicine}
  Hospitals: {cost: 19200, tags: [medicine, farming], tag_number: 5, requires: [Sewers, Theology],
    situations: [known_abroad, plague], effects: medicine}
  Pharmacy: {cost: 38400, tags: medicine, tag_number: 6, requires: [Hospitals, Geometry],
    situations: [known_abroad, salt], effects: medicine}
  Quarantine: {cost: 76800, tags: medicine, tag_number: 7, requires: [Pharmacy, Philosophy],
    situations: [known_abroad, plague], effects: medicine}
  Anatomy: {cost: 153600, tags: [medicine, farming], tag_number: 8, requires: [Quarantine, Astronomy],
    situations: [known_abroad, plague], effects: medicine}
  Inoculation: {cost: 307200, tags: medicine, tag_number: 9, requires: [Anatomy, Algebra],
    situations: [known_abroad, plague], effects: medicine}
  Antisepsis: {cost: 614400, tags: medicine, tag_number: 10, requires: [Inoculation, Universities],
    situations: [known_abroad, plague], effects: medicine}
  Germ Theory: {cost: 1228800, tags: [medicine, farming], tag_number: 11, requires: [Antisepsis, Experiment],
    situations: [known_abroad, plague], effects: medicine}

  # Governance
  Chiefdom: {cost: 600, tags: governance, tag_number: 0, situations: [known_abroad, unrest], effects: governance}
  Tribute Lists: {cost: 1200, tags: governance, tag_number: 1, requires: Chiefdom,
    situations: [known_abroad, unrest], effects: governance}
  Law Code: {cost: 2400, tags: [governance, theory], tag_number: 2, requires: Tribute Lists,
    situations: [known_abroad, unrest], effects: governance}
  Census: {cost: 4800, tags: governance, tag_number: 3, requires: Law Code,
    situations: [known_abroad, unrest], effects: governance}
  Citizenship: {cost: 9600, tags: governance, tag_number: 4, requires: [Census, Writing],
    situations: [known_abroad, unrest], effects: governance}
  Civil Service: {cost: 19200, tags: [governance, theory], tag_number: 5, requires: [Citizenship, Theology],
    situations: [known_abroad, unrest], effects: governance}
  Charters: {cost: 38400, tags: governance, tag_number: 6, requires: [Civil Service, Geometry],
    situations: [known_abroad, unrest], effects: governance}
  Chancery: {cost: 76800, tags: governance, tag_number: 7, requires: [Charters, Philosophy],
    situations: [known_abroad, unrest], effects: governance}
  Diplomacy: {cost: 153600, tags: [governance, theory], tag_number: 8, requires: [Chancery, Astronomy],
    situations: [known_abroad, unrest], effects: governance}
  Cabinet: {cost: 307200, tags: governance, tag_number: 9, requires: [Diplomacy, Algebra],
    situations: [known_abroad, unrest], effects: governance}
  Constitution: {cost: 614400, tags: governance, tag_number: 10, requires: [Cabinet, Universities],
    situations: [known_abroad, unrest], effects: governance}
  Statistics: {cost: 1228800, tags: [governance, theory], tag_number: 11, requires: [Constitution, Experiment],
    situations: [known_abroad, unrest], effects: governance}

  # Theory
  Counting: {cost: 600, tags: theory, tag_number: 0, situations: [known_abroad, censorship], effects: theory}
  Writing: {cost: 1200, tags: theory, tag_number: 1, requires: Counting,
    situations: [known_abroad, censorship], effects: theory}
  Theology: {cost: 2400, tags: [theory, governance], tag_number: 2, requires: Writing,
    situations: [known_abroad, censorship], effects: [theory, monotheism]}
  Geometry: {cost: 4800, tags: theory, tag_number: 3, requires: Theology,
    situations: [known_abroad, censorship], effects: theory}
  Philosophy: {cost: 9600, tags: theory, tag_number: 4, requires: Geometry,
    situations: [known_abroad, censorship], effects: theory}
  Astronomy: {cost: 19200, tags: [theory, governance], tag_number: 5, requires: Philosophy,
    situations: [known_abroad, censorship], effects: theory}
  Algebra: {cost: 38400, tags: theory, tag_number: 6, requires: Astronomy,
    situations: [known_abroad, censorship], effects: theory}
  Universities: {cost: 76800, tags: theory, tag_number: 7, requires: Algebra,
    situations: [known_abroad, censorship], effects: theory}
  Experiment: {cost: 153600, tags: [theory, governance], tag_number: 8, requires: Universities,
    situations: [known_abroad, censorship], effects: theory}
  Calculus: {cost: 307200, tags: theory, tag_number: 9, requires: Experiment,
    situations: [known_abroad, censorship], effects: theory}
  Chemistry: {cost: 614400, tags: theory, tag_number: 10, requires: Calculus,
    situations: [known_abroad, censorship], effects: theory}
  Electricity: {cost: 1228800, tags: [theory, governance], tag_number: 11, requires: Chemistry,
    situations: [known_abroad, censorship], effects: theory}

  # Ships are side branches, so that a civ without a coast is not barred from the rest of transport.
  Sailing: {cost: 1200, tags: transport, tag_number: 1, requires: Pack Animals,
    situations: [known_abroad, no_coast], effects: [galleys, sea_travel]}
  Square Rig: {cost: 153600, tags: [transport, military], tag_number: 8, requires: [Sailing, Compass],
    situations: [known_abroad, no_coast], effects: frigates}
