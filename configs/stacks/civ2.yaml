# The Clash world, with research and war by the rules of Civilization II. For a ruleset of your own,
# give both models the same file: --set research.rules=rules.txt --set military.rules=rules.txt
extends: clash
name: Civilization II
models:
  research: civ2.research
  military: civ2.military
metrics:
  advances: count(advance)
  units: count(unit)
  conquests: events("conquest")
