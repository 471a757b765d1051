# The rules change in mid-game. Warlike kings fight without end, until a new model, written in Lua beside
# this file, puts a term to every war. Later the term is cut short.
extends: clash
name: The Truce of God
turns: 180
world: {width: 40, height: 24}
models:
  start: {civs: 8, spacing: 6}
  ruler: {aggression: 1, war_threshold: -2, weary: 5, spent: 5, truce: 5} # quick to fight, and never tired of it
  military: {attack_odds: 10}                                             # but too wary to finish anyone off
script:
  - at: 60
    do: use church ./truce-of-god.lua before=ruler longest_war=8
  - at: 120
    do: set church.longest_war 2
metrics:
  oldest_war: |
    local oldest = 0
    for r in rows(where(relation, relation.war)) do oldest = math.max(oldest, turn - r.war_began) end
    return oldest
expect:
  - eventually: count(relation, function(r) return r.war and turn - r.war_began > 15 end) > 0
    only: ..60
  - always: count(relation, function(r) return r.war and turn - r.war_began >= 8 end) == 0
    only: 61..
  - always: count(relation, function(r) return r.war and turn - r.war_began >= 2 end) == 0
    only: 121..
  # The kings are no gentler for it.
  - eventually: count(relation, relation.war) > 0
    only: 130..
