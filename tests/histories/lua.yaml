extends: clash
models:
  tithe: {use: ./tithe.lua, after: economy, rate: 0.1}
