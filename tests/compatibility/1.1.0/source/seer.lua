-- A player that looks ahead, remembers and gives an order.
return function(setup)
  setup.looks_ahead()
  setup.declares("civ.foreseen", {doc = "The score that it expects"})
  setup.gives("war")
  return {play = function(me)
    if turn == 3 then give("war", {other_civ = civ("Ash")}) end
    if turn % 4 ~= 1 then return end
    local future = look_ahead(1)
    future.lever("slaughter", 0.25)
    future.play(3)
    me.foreseen = future.score(me) + future.eval("mean(square.grass)")
    lever("slaughter", me.foreseen > 100 and 0.25 or nil)
  end}
end
