# Three wars between Rome and Carthage, at two years to a turn from 264 BC. The script gives the orders and
# brings on the famous armies; the models march them, feed them and fight the battles.
#
#   clashlab run punic-wars --out punic      # then read punic/events.csv
extends: mediterranean
name: The Punic Wars
turns: 80
models:
  # Nobody declares war unbidden or tires of it before the script does, and nobody rebels.
  ruler: {aggression: 0, weary: 5, spent: 5, truce: 5, years_per_turn: 2, treason_chance: 0, crisis_chance: 0}
  population: {largest_province: 100}
  social: {revolt_chance: 0}
  military: {largest_army@Carthage: 0.02}
script:
  # 264 BC. A value in brackets is Lua: here, the task force that was added last.
  - at: 1
    do: |
      add order kind=war civ=Rome other_civ=Carthage text="the Mamertines have called for help"
      add character name=Appius civ=Rome generalship=0.7
      add task_force civ=Rome square=48,20 general=Appius
      add unit civ=Rome home=Latium soldiers=40 combat.land=2 task_force=(top(task_force, task_force.id))
  # With `every`, a `when` is asked again and again: in every turn, until the island is won.
  - every: 1
    when: province("Sicily").civ.name == "Carthage"
    only: 2..10
    do: add order kind=attack civ=Rome square=(province("Sicily").seat)
  - at: 11
    do: add order kind=peace civ=Rome other_civ=Carthage text="the treaty of Lutatius"

  # 218 BC.
  - at: 23
    do: |
      add order kind=war civ=Carthage other_civ=Rome text="Hannibal has crossed the Alps"
      add character name=Hannibal civ=Carthage generalship=1
      add task_force civ=Carthage square=39,4 general=Hannibal
      add unit civ=Carthage home=Gades soldiers=50 combat.land=4 task_force=(top(task_force, task_force.id))
      add order kind=attack civ=Carthage square=(province("Etruria").seat)
  # By itself, a `when` fires once. Hannibal wins his battles, and still never marches on Rome.
  - when: province("Etruria").civ.name == "Carthage"
    do: add order kind=peace civ=Rome other_civ=Carthage text="Hannibal is called home"
  - at: 35 # the peace gives back what he took
    do: edit province Etruria civ Rome

  # 149 BC.
  - at: 57
    do: |
      add order kind=war civ=Rome other_civ=Carthage text="Carthage must be destroyed"
      add character name=Scipio civ=Rome generalship=0.9
      add task_force civ=Rome square=38,23 general=Scipio
      add unit civ=Rome home=Latium soldiers=80 combat.land=3 task_force=(top(task_force, task_force.id))
      add order kind=attack civ=Rome square=(province("Africa").seat)
  - when: province("Africa").civ.name == "Rome"
    only: 57..
    do: stop
metrics:
  rome_share: civ("Rome").pop / sum(civ.pop)
expect:
  - at: 13
    that: province("Sicily").civ.name == "Rome" and not civ("Rome").at_war
  - eventually: province("Etruria").civ.name == "Carthage"
    only: 23..33
  - always: province("Latium").civ.name == "Rome"
  - at: end
    that: province("Africa").civ.name == "Rome" and events("war") == 3
