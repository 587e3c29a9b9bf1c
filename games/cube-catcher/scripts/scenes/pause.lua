-- The pause menu, over a frozen game.

local menu = require("base:menu")
local menus = require("internal.menus")
local screen_parts = require("base:screen_parts")

---The most buttons that fit without scrolling.
local MOST_BUTTONS = 8

---@type Scene
local pause = { overlay = true }

function pause.input(event)
  if event.type == "press" and event.action == "pause" then
    run.resume()
  end
end

function pause.screen()
  local list = menus.buttons("pause")
  local widgets = menus.widgets("pause")
  local is_crowded = #list > MOST_BUTTONS or #widgets > 0
  return menu.dialog({
    title = tr("paused"),
    width = 400,
    on_cancel = run.resume,
    is_crowded and screen_parts.scrolling({ menu.buttons(list), widgets }) or menu.buttons(list),
  })
end

return pause
