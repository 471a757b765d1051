extends: ./scenario.yaml
models: {strays: ./strays.lua}
metrics: {fat: sum(stray.fat), scent: sum(square.scent * (1 + square.x))}
