-- The pause menu, over the frozen flight.

local flow = require("internal.screens.flow")
local menu = require("base:menu")
local parts = require("internal.screens.parts")
local settings = require("base:settings")
local slots = require("slots")

---@type Scene
local pause = { overlay = true }

---The flight gets the keys as they are now, as the settings may have changed them.
local function resume()
  scene.pop({ keys = flow.keys() })
end

---Practice starts its level again, and anything else is a new flight.
local function restart()
  if run.options().practice then
    flow.practise(state.first_level)
  else
    flow.play()
  end
end

local function open_settings()
  settings.open({ buttons = { { id = "home", text = tr("home"), sprite = "base:icon_home" } } })
end

function pause.resume(choice)
  if choice == "home" then
    flow.home()
  end
end

function pause.input(event)
  if event.type == "press" and event.action == "pause" then
    resume()
  else
    flow.input(event)
  end
end

function pause.screen()
  return menu.dialog({
    title = tr("paused"),
    width = 420,
    on_cancel = resume,
    parts.main_button("resume", resume),
    parts.button("restart", restart),
    parts.button("settings", open_settings),
    parts.button("home", flow.home),
    parts.button("quit_game", system.quit),
    slots.widgets("pause"),
  })
end

return pause
