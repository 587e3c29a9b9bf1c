-- The pause menu, over the frozen flight.

local flow = require("internal.screens.flow")
local menu = require("base:menu")
local menus = require("internal.screens.menus")

local GRID = { columns = 1, gap = 12, most_rows = 7, height = 430 }

---@type Scene
local pause = { overlay = true }

local function resume()
  scene.pop()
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
  local first, others = menus.buttons("pause")
  return menu.dialog({
    title = tr("paused"),
    width = 420,
    on_cancel = resume,
    first,
    menus.grid(GRID, others, menus.widgets("pause")),
  })
end

return pause
