# What a history of 500 turns should look like. Each met_* is 1 when its target is met, so that
#   clashlab sweep clash-targets --seed 1001 --seeds 100
# prints the share of histories that meet it. docs/clash.md gives the figures.
extends: clash
name: Clash, against its targets
models:
  chronicle: ./clash-targets.lua
metrics:
  provinces_conquered: sum(province.conquered)
  revolts: events("revolt")
  secessions: events("secession")
  civs_alive: sum(civ.alive)
  early_share: world.early_share
  deepest_fall: world.deepest_fall
  # A great empire is a civ that has held a fifth of the land. Its decline is the share of its peak that it lacks now.
  great_empires: count(civ, function(c) return c.peak_area >= world.land / 5 end)
  great_decline: |
    local worst = 0
    for c in rows(civ) do
      if c.peak_area >= world.land / 5 then worst = math.max(worst, 1 - c.area / c.peak_area) end
    end
    return worst
  widest_faith: world.widest_faith
  tech_gap: world.tech_gap
  mean_unrest: world.mean_unrest
  army_share: sum(civ.soldiers) / sum(civ.pop)

  met_wars: events("war") >= 15 and events("war") <= 80
  met_conquests: sum(province.conquered) >= 20
  met_revolts: events("revolt") >= 10
  met_secessions: events("secession") >= 2
  met_survivors: sum(civ.alive) >= 4 and sum(civ.alive) <= 20
  met_no_early_hegemon: world.early_share <= 0.6
  met_decline: world.deepest_fall >= 1 / 3 # says little: any breakaway that is retaken meets it
  met_great_decline: count(civ, function(c) return c.peak_area >= world.land / 5 and c.area <= c.peak_area * 2 / 3 end) > 0
  met_monotheism: world.widest_faith >= 2
  met_tech_gap: world.tech_gap >= 10
  met_unrest: world.mean_unrest < 0.1 and mean(province.unrest) < 0.1
  met_armies: sum(civ.soldiers) >= 0.01 * sum(civ.pop) and sum(civ.soldiers) <= 0.04 * sum(civ.pop)
expect:
  - always: world.early_share <= 0.6
  - at: 500
    that: events("war") >= 15 and sum(province.conquered) >= 20
  - at: 500
    that: events("revolt") >= 10 and events("secession") >= 2 and world.mean_unrest < 0.1
