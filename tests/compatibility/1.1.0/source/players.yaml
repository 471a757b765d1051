extends: ./scenario.yaml
players:
  Ash: {use: frozen.chief, sight: 3}
  Élan: ./seer.lua
  Clan 3: {levers: {slaughter: 0.75}}
