-- The ways from one screen to another.

local controls = require("base:controls")
local settings = require("base:settings")
local shop = require("base:shop")
local wallet = require("base:wallet")

local flow = {}

---The score board.
flow.BOARD = "main"

---The first key of each action, for the flight to show.
---@return table<string, string>
function flow.keys()
  local keys = {}
  for _, action in ipairs(controls.actions()) do
    keys[action] = controls.buttons(action, "keys")[1]
  end
  return keys
end

---All that a flight may know of the settings and the save.
---@return table
local function options()
  return {
    difficulty = settings.get("duck:difficulty"),
    outfit = shop.outfit(),
    wallet = wallet.coins(),
    keys = flow.keys(),
  }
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

---The name that goes on the score board and the stats card.
---@return string
function flow.player_name()
  local name = settings.get("player_name"):match("^%s*(.-)%s*$")
  return name ~= "" and name or tr("nameless")
end

---A screen's `input`: the quit key works everywhere.
---@param event InputEvent
function flow.input(event)
  if event.type == "press" and event.action == "quit" then
    system.quit()
  end
end

return flow
