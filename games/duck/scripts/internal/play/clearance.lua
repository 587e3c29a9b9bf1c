-- Fades a part of the HUD while a duck or a threat is behind it, so that it hides neither.

local TAGS = { "player", "enemy", "enemy_shot", "mark" }
---The HUD is laid out again at each change, so it fades in this many steps.
local STEPS = 5
---The share of its `size` that a picture fills.
local FILLED = 0.8

---@class Area
---@field x number
---@field y number
---@field width number
---@field height number

---@alias Disc { x: number, y: number, radius: number }

local clearance = {}

---@param thing Entity
---@return number? pixels Nil for a beam or its mark, which is far too long to hide.
local function radius_of(thing)
  if type(thing.size) == "number" then
    return thing.size * FILLED / 2
  end
  return thing.collider and thing.collider.radius
end

---The ducks and threats outside the middle of the sky, which are all that can be behind the HUD.
---@param top number Pixels from the top of the screen to where the middle begins.
---@param bottom number The same, to where it ends.
---@return Disc[]
function clearance.outside(top, bottom)
  local width, height = system.size()
  local room = 2 * defs.feel.main.hud_clearance
  local discs = {}
  for _, strip in ipairs({ { -room, top + room }, { bottom - room, height + room } }) do
    for _, tag in ipairs(TAGS) do
      for _, thing in ipairs(world.in_rect(0, strip[1], width, strip[2] - strip[1], tag)) do
        local radius = radius_of(thing)
        if radius then
          local x, y = world.position(thing)
          table.insert(discs, { x = x, y = y, radius = radius })
        end
      end
    end
  end
  return discs
end

---The opacity for what the HUD has in an area.
---@param area Area
---@param discs Disc[]
---@return number
function clearance.alpha(area, discs)
  local feel = defs.feel.main
  local gap = feel.hud_clearance
  for _, disc in ipairs(discs) do
    local across = math.max(area.x - disc.x, disc.x - area.x - area.width)
    local down = math.max(area.y - disc.y, disc.y - area.y - area.height)
    gap = math.min(gap, math.max(across, down) - disc.radius)
  end
  local share = math.max(0, gap / feel.hud_clearance)
  return math.lerp(feel.hud_faded, 1, math.ceil(share * STEPS) / STEPS)
end

return clearance
