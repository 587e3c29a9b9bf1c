-- The ways from one screen to another.

local mode = require("mode")
local record = require("internal.record")

local flow = {}

---The score board of the usual mode.
flow.BOARD = mode.DEFAULT

function flow.home()
  scene.reset("home")
end

flow.player_name = record.player_name

---A screen's `input`: the quit key works everywhere.
---@param event InputEvent
function flow.input(event)
  if event.type == "press" and event.action == "quit" then
    record.quit()
  end
end

return flow
