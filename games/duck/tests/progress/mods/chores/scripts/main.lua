local chores = {}

chores.on = {
  ["duck:ability_used"] = function(ability)
    if ability.def == "duck:quack" then
      emit("hiccup")
    end
  end,
}

return chores
