name: Farm
turns: 10
world: {width: 1, height: 1}
models: {farm: ./farm.lua, barn: ./barn.lua}
score: civ.grain
metrics: {grain: sum(civ.grain)}
