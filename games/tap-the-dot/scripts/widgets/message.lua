-- The line under the score: what to do next, or how the last tap went.

local hud_parts = require("view.hud_parts")
local timing = require("view.timing")

local widget = {}

---@return string text
---@return string color
---@return number alpha
local function message()
  if state.phase == "ready" or state.phase == "paused" then
    local text = tr(state.phase == "ready" and "tap_to_start" or "tap_to_continue")
    return text, "white", 0.85 + 0.15 * math.sin(scene.time() * 4)
  elseif state.held_button then
    return tr("keep_holding"), "white", 1
  end
  local miss = hud_parts.newer(hud_parts.latest("missed"), hud_parts.latest("passed"))
  local mark = hud_parts.newer(miss, hud_parts.newer(hud_parts.latest("hit"), hud_parts.latest("step")))
  local left = 1 - hud_parts.age(mark) / defs.feel.main.readout_time
  if not mark or left <= 0 then
    return "", "white", 0
  elseif mark.error then
    return timing.reading(mark.error), timing.color(mark.error), math.min(1, left * 4)
  end
  return tr(mark.reason), "hurt", math.min(1, left * 4)
end

---@return ui.Widget
function widget.screen()
  local text, color, alpha = message()
  -- A lock's ring is smaller.
  local size = state.lock and 18 or 22
  return ui.label({ id = "message", text = text, color = color, alpha = alpha, size = size, weight = 700 })
end

return widget
