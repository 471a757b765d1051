# What a new project's scenario and test expect of its model: true with it, and false without.
map: sum(square.sites.farm) > 0
start: count(province) > 0
ruler: count(civ, function(c) return c.ruler ~= nil end) > 0
economy: sum(province.wealth) > 0
trade: count(merchant) > 0
population: sum(province.births) > 0
religion: count(faith) > 0
social: sum(province.unrest) > 0
government: min(civ.policy.militarism) < 50
research: sum(civ.tech_level) > 0
military: sum(civ.military_power) > 0
other: sum(province.@NAME@_dread) > 0
