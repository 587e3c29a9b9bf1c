-- The ways from one screen to another.

local record = require("internal.record")
local settings = require("base:settings")
local shop = require("base:shop")

local flow = {}

---The score board.
flow.BOARD = record.BOARD

---All that a flight needs of the settings and the save. These go into its replay, which the player may share.
---@return table
local function options()
  return { difficulty = settings.get("duck:difficulty"), outfit = shop.outfit() }
end

function flow.play()
  run.start("play", options())
end

---Flies a level of the latest run again, with the same layout.
---@param level integer
function flow.practise(level)
  local again = options()
  again.difficulty, again.level, again.practice = run.options().difficulty, level, true
  run.start("play", again, run.seed())
end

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
