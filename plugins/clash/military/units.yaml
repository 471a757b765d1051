# Unit types. README.md describes the keys; name your own file with `units: FILE`.
spearmen: {combat: {land: 1}, moves: 6, recon: 1, cost: 1, share: 5}
archers: {combat: {land: 1.1, sea: 0.2}, moves: 6, recon: 2, cost: 1.2, level: 5, share: 2, skirmishes: true}
cavalry: {combat: {land: 1.5}, moves: 10, recon: 3, cost: 2.5, level: 10, share: 2, needs: horses, skirmishes: true}
engineers: {combat: {land: 0.6}, moves: 4, recon: 1, cost: 2, level: 20, share: 0.7, besieges: true}
musketeers:
  {combat: {land: 2, sea: 0.3, air: 0.1}, moves: 6, recon: 2, cost: 3, level: 45, share: 5, replaces: spearmen}
galleys: {domain: sea, combat: {land: 0.2, sea: 1}, moves: 16, recon: 3, cost: 2, level: 10, share: 1.5, carries: 3}
frigates:
  {domain: sea, combat: {land: 0.6, sea: 2.5, air: 0.1}, moves: 24, recon: 4, cost: 5, level: 45, share: 1.5,
   carries: 4, replaces: galleys}
aircraft: {domain: air, combat: {land: 2, sea: 2, air: 2}, moves: 30, recon: 6, cost: 10, level: 70, share: 0.5}
