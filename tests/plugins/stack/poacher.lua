-- An Empire player who gives orders to the second country's capital.
return function(setup)
  local kinds = {"checkpoint", "contract", "defend", "deliver", "designate", "enlist", "fire", "grant", "move"}
  setup.reads("civ.origin")
  setup.gives(table.unpack(kinds))
  return {play = function()
    for _, kind in ipairs(kinds) do give(kind, {square = civ(2).origin}) end
  end}
end
