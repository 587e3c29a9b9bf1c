-- The toasts and sounds for a finished mission and a new rank.

local toast = require("base:toast")

local notices = {}

---@param done { def: string }
function notices.mission_done(done)
  local mission = defs.missions[done.def]
  toast.show({
    title = { id = "duck:mission_done" },
    text = { id = mission.text, values = { count = mission.goal } },
    sprite = "duck:rank_star",
  })
  sound.play("mission_done")
end

---@param reached { def: string }
function notices.rank_reached(reached)
  toast.show({
    title = { id = "duck:new_rank" },
    text = { id = defs.ranks[reached.def].name },
    sprite = "duck:rank_badge",
  })
  sound.play("rank_up")
end

return notices
