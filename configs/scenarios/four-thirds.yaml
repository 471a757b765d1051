# The Outriders' movement is typed as 172. Times the road multiplier of 3 that is 516, which a signed
# byte holds as 4: four thirds of a move. Levies, typed 1, have three. A river is as quick as a road.
name: Four thirds of a move
seed: 1
turns: 31
world: {wrap: none}
models:
  map: {use: file.map, path: maps/four-thirds.txt}
  start:
    use: file.start
    civs: [{name: Rome, at: [0, 6]}]
    armies:
      - {civ: Rome, soldiers: 1, type: Outriders, at: [0, 0], goal: "59,0"}
      - {civ: Rome, soldiers: 1, type: Levies, at: [0, 2], goal: "59,2"}
      - {civ: Rome, soldiers: 1, type: Outriders, at: [0, 4], goal: "59,4"}
  military: {use: civ2.military, free_units: 5}
script:
  - at: 30
    do: set military.signed_byte false
metrics:
  outriders_by_river: unit(1).task_force.square.x
  levies_by_river: unit(2).task_force.square.x
  outriders_by_grass: unit(3).task_force.square.x
expect:
  # Four squares a turn against three.
  - always: unit(1).task_force.square.x == math.min(59, 4 * turn)
  - always: unit(2).task_force.square.x == math.min(59, 3 * turn)
  # Over grass, the odd third buys a second square in one turn of three: about 40 squares in 30 turns.
  - at: 30
    that: math.abs(unit(3).task_force.square.x - 40) <= 8
  # Without the byte, 172 means 172.
  - at: 31
    that: unit(3).task_force.square.x == 59
