-- The pause menu, over the frozen flight.

local flow = require("internal.screens.flow")
local menu = require("base:menu")
local menus = require("internal.screens.menus")
local mission_list = require("internal.screens.mission_list")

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
    width = 940,
    on_cancel = resume,
    ui.row({
      gap = 24,
      align = "stretch",
      ui.column({ width = 350, gap = 12, first, menus.grid(GRID, others, menus.widgets("pause")) }),
      ui.panel({
        style = "inset",
        grow = 1,
        width = 0,
        justify = "center",
        mission_list.summary(state.missions, state.mission_counts),
      }),
    }),
  })
end

return pause
