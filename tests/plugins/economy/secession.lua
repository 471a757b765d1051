-- Rome's second province becomes a civ of its own, all within one step.
return function(setup)
  setup.adds("civ")
  setup.changes("civ.parent", "province.civ")
  setup.reads("civ.name", "square.province")
  return {
    step = function() square(6, 3).province.civ = add(civ, {parent = civ("Rome")}) end,
  }
end
