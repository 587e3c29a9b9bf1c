-- The pause menu, over a frozen game.

local menu = require("base:menu")
local mode = require("internal.mode")
local settings = require("base:settings")

---@type Scene
local pause = { overlay = true }

local function to_menu()
  scene.reset("menu")
end

function pause.input(event)
  if event.type == "press" and event.action == "pause" then
    run.resume()
  end
end

function pause.screen()
  return menu.dialog({
    title = tr("paused"),
    width = 400,
    on_cancel = run.resume,
    menu.buttons({
      { id = "resume", text = tr("resume"), sprite = "base:icon_play", on_click = run.resume },
      {
        id = "restart",
        text = tr("restart"),
        sprite = "base:icon_restart",
        value = state.mode,
        on_click = mode.start,
      },
      { id = "settings", text = tr("settings"), sprite = "base:icon_settings", on_click = settings.open },
      { id = "main_menu", text = tr("main_menu"), sprite = "base:icon_home", on_click = to_menu },
    }),
  })
end

return pause
