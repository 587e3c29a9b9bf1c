-- The menu over a frozen run.

local menu = require("base:menu")
local settings = require("base:settings")

local pause = { overlay = true }

local function resume()
  scene.pop()
end

local function drop_out()
  input.leave(2)
  resume()
end

---@param event InputEvent
function pause.input(event)
  if event.type == "press" and event.action == "pause" then
    resume()
  end
end

function pause.screen()
  return menu.dialog({
    title = tr("paused"),
    on_cancel = resume,
    menu.buttons({
      { text = tr("resume"), on_click = resume },
      #input.players() > 1 and { text = tr("drop_out"), on_click = drop_out },
      { text = tr("settings"), on_click = settings.open },
      { text = tr("main_menu"), value = "title", on_click = scene.reset },
    }),
  })
end

return pause
