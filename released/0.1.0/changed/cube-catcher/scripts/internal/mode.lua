-- The two ways to play, `free_play` and `challenge`. Each is a `rules` definition.

local controls = require("internal.controls")

local mode = {}

---Starts a run. The saved controls go in its options, since a replay has no save to read them from.
---@param id string
function mode.start(id)
  run.start("play", { mode = id, controls = controls.saved() })
end

---The rules of the latest game.
---@return table
function mode.rules()
  return defs.rules[state.mode]
end

return mode
