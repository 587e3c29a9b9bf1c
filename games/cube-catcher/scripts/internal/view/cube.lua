-- Paints a cube as its definition describes it, in play and in How to Play.

local solid = require("internal.view.solid")

---Degrees by which an upright cube leans away from the viewer, and by which its ornament sways.
local LEAN, SWAY = 22, 5
---Degrees: the line that it leans about, which shows three of its faces, and how far that line swings.
local LEAN_AXIS, WOBBLE = 222, 22
---Pixels along the edge of the cube for which the ornaments are drawn.
local ORNAMENT_EDGE = 66

---@class CubePose
---@field size number Pixels along an edge.
---@field colors string[] Those of its faces.
---@field axis number Degrees.
---@field turn number Degrees.

local cube = {}

---@param look Entity|table An entity, or its definition.
---@param x number
---@param y number
---@param pose CubePose
function cube.draw(look, x, y, pose)
  if look.ornament then
    local angle = SWAY * math.sin(math.rad(pose.turn))
    draw.sprite(look.ornament, x, y, { scale = pose.size / ORNAMENT_EDGE, angle = angle })
  end
  solid.draw(x, y, {
    size = pose.size,
    colors = pose.colors,
    has_rim = true,
    emblem = look.emblem,
    emblem_color = look.emblem_color,
    upright = look.upright,
    axis = look.upright and LEAN_AXIS + WOBBLE * math.sin(math.rad(pose.turn)) or pose.axis,
    turn = look.upright and LEAN or pose.turn,
  })
end

return cube
