-- Particles that fly outwards from the ring.

local dial = require("view.dial")

local bursts = {}

---@param particles string
---@param angle number
---@param color string
function bursts.at(particles, angle, color)
  local center_x, center_y = dial.center()
  local x, y = dial.point(angle)
  fx.burst(particles, center_x + x, center_y + y, { color = color, direction = angle - 90 })
end

---@param particles string
---@param color string
function bursts.all_round(particles, color)
  for angle = 0, 330, 30 do
    bursts.at(particles, angle, color)
  end
end

return bursts
