extends: clash
script:
  - at: 0
    do: hold square 10,10..14,14 fish 0
  - at: 5
    do: |
      hold civ 1 treasury 500
      hold province (where(province, function(p) return p.id % 2 == 0 end)) discontent 0.4
      edit civ * treasury (it.treasury + 10 * it.id)
  - every: 7
    do: add event kind=famine square=20,12
  - at: 12
    do: |
      use research basic.research
      use tithe ./tithe.lua after=economy
      set ruler.aggression 0.9
  - when: turn > 20 and sum(civ.pop) > 0
    do: |
      remove province (top(province, province.pop))
      set seed 77
  - at: 30
    do: |
      release civ 1
      reset ruler.aggression
      use economy basic.economy
  - at: 45
    do: |
      release
      use tithe none
