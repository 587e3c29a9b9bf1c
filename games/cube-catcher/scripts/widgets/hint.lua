-- What to do next: in free play until the player has done it, and against the clock as each stage begins.

local challenge = require("internal.challenge")
local hud_parts = require("hud_parts")
local mode = require("mode")

local widget = {}

---@return string?
local function advice()
  if mode.rules().clock then
    local stage = challenge.stage_at(scene.time())
    local is_new = stage and scene.time() - stage.from < defs.feel.main.hint_time
    return stage and is_new and stage.hint and tr(stage.hint) or nil
  elseif state.tally.cubes > 0 then
    return nil
  end
  return tr(state.tally.dropped == 0 and "how_to_drop" or "how_to_catch")
end

---@return ui.Widget?
function widget.screen()
  local text = advice()
  return text
    and hud_parts.sign({
      id = "hint",
      text = text,
      width = "100%",
      size = 28,
      spacing = 1,
      outline_width = 3,
      align = "center",
    })
end

return widget
