-- Fades a part of the HUD while a duck or a threat is behind it, so that it hides neither.

local TAGS = { "player", "enemy", "enemy_shot" }
---The HUD is laid out again at each change, so it fades in this many steps.
local STEPS = 5

---@class Area
---@field x number
---@field y number
---@field width number
---@field height number

local clearance = {}

---Pixels from an area to the nearest duck or threat, up to a limit.
---@param area Area
---@param limit number
---@return number
local function nearest_gap(area, limit)
  local reach = 2 * limit
  local x, y = area.x - reach, area.y - reach
  local least = limit
  for _, tag in ipairs(TAGS) do
    for _, thing in ipairs(world.in_rect(x, y, area.width + 2 * reach, area.height + 2 * reach, tag)) do
      -- A beam has no radius. It is far too long to hide.
      local radius = thing.collider and thing.collider.radius
      if radius then
        local across = math.max(area.x - thing.x, thing.x - area.x - area.width)
        local down = math.max(area.y - thing.y, thing.y - area.y - area.height)
        least = math.min(least, math.max(across, down) - radius)
      end
    end
  end
  return least
end

---The opacity for what the HUD has in an area.
---@param area Area
---@return number
function clearance.alpha(area)
  local feel = defs.feel.main
  local share = math.clamp(nearest_gap(area, feel.hud_clearance) / feel.hud_clearance, 0, 1)
  return math.lerp(feel.hud_faded, 1, math.ceil(share * STEPS) / STEPS)
end

return clearance
