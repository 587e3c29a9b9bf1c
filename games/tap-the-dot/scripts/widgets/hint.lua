-- How to play: the mode until the first tap, and then each kind of dot when it first turns up.

local dots = require("internal.dots")
local hud_parts = require("view.hud_parts")
local mode = require("mode")

local widget = {}

---@return string
local function opening_words()
  if state.lock then
    return tr("how_to_open", { count = state.lock.dots })
  end
  return tr(mode.date() and "how_to_score" or "how_to_play")
end

---@return ui.Widget?
function widget.screen()
  if state.phase == "ready" then
    return hud_parts.pill({ id = "footer", text = opening_words(), color = "white" })
  elseif dots.needs_hint() then
    return hud_parts.pill({ id = "footer", text = tr(dots.current().hint), color = dots.current().color })
  end
  return nil
end

return widget
