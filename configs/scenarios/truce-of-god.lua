-- No war may last longer than the Church allows.
return function(setup)
  setup.plays_on("square", "hex")
  local longest = setup.param("longest_war", 8, {1, 100}, "Turns after which a war must end")
  setup.reads("relation.war", "relation.civ", "relation.other")
  setup.needs("relation.war_began")
  setup.gives("peace")
  return {
    step = function()
      for r in rows(relation) do
        if r.war and turn - r.war_began >= longest then
          give("peace", {civ = r.civ, other_civ = r.other, text = "the Truce of God"})
        end
      end
    end,
  }
end
