-- Paints a cube in three dimensions: it turns the mesh, drops the facets that face away, and lights the rest.

local mesh = require("internal.view.mesh")

---Towards the light, which is above, to the left and in front.
local LIGHT = { -0.42, -0.72, 0.55 }
local SHADE, SHINE = "#1b1650", "#ffffff"
---Pixels.
local OUTLINE = 2.5
---A facet that faces the viewer less than this is too thin to draw cleanly.
local EDGE_ON = 0.05
---An emblem's units in half a face.
local EMBLEM_UNITS = 10

---@class SolidLook
---@field size number Pixels along an edge.
---@field colors string[] One for all the faces, or one for each.
---@field axis number Degrees: the direction on the screen of the line that it turns about.
---@field turn number Degrees about that line.
---@field upright? boolean Starts square to the viewer. Otherwise it starts on a corner, where it looks most solid.
---@field emblem? string An `emblems` definition.
---@field emblem_color? string A lighter shade of the face by default.

local solid = {}

---A function that turns a point as the cube is turned.
---@param look SolidLook
---@return fun(point: number[]): number, number, number
local function rotation(look)
  local ax, ay = math.cos(math.rad(look.axis)), math.sin(math.rad(look.axis))
  local cos, sin = math.cos(math.rad(look.turn)), math.sin(math.rad(look.turn))
  local upright = look.upright
  return function(point)
    local x, y, z = point[1], point[2], point[3]
    if not upright then
      x, z = 0.8 * x + 0.6 * z, 0.8 * z - 0.6 * x
      y, z = 0.8 * y + 0.6 * z, 0.8 * z - 0.6 * y
    end
    local along = (ax * x + ay * y) * (1 - cos)
    return x * cos + ay * z * sin + ax * along,
      y * cos - ax * z * sin + ay * along,
      z * cos + (ax * y - ay * x) * sin
  end
end

---@param color string
---@param light number From -1, facing away from the light, to 1.
---@return string
local function lit(color, light)
  if light < 0.5 then
    return draw.mix(color, SHADE, (0.5 - light) * 0.48)
  end
  return draw.mix(color, SHINE, (light - 0.5) ^ 2 * 2.2)
end

---An emblem's polygon, as points on a face.
---@param polygon number[]
---@param facet Facet
---@return number[][]
local function on_face(polygon, facet)
  local normal, right, down, points = facet.normal, facet.right or {}, facet.down or {}, {}
  for index = 1, #polygon - 1, 2 do
    local u, v, point = polygon[index] / EMBLEM_UNITS, polygon[index + 1] / EMBLEM_UNITS, {}
    for axis = 1, 3 do
      point[axis] = normal[axis] + u * right[axis] + v * down[axis]
    end
    points[#points + 1] = point
  end
  return points
end

---The corners of the mesh that lie on its outline, in order: the convex hull of them all.
---@param turned fun(point: number[]): number, number, number
---@return number[][]
local function silhouette(turned)
  local seen, hull, outline = {}, {}, {}
  for index, point in ipairs(mesh.points) do
    local x, y = turned(point)
    seen[index] = { x = x, y = y, point = point }
  end
  table.sort(seen, function(a, b)
    return a.x < b.x or (a.x == b.x and a.y < b.y)
  end)
  for _, c in ipairs(seen) do
    while #hull > 1 do
      local a, b = hull[#hull - 1], hull[#hull]
      if (b.x - a.x) * (c.y - a.y) > (b.y - a.y) * (c.x - a.x) then
        break
      end
      hull[#hull] = nil
    end
    hull[#hull + 1] = c
  end
  -- That is the top half. A cube is symmetrical, so the bottom half is its opposite.
  for index = 1, #hull - 1 do
    local point = hull[index].point
    outline[index], outline[index + #hull - 1] = point, { -point[1], -point[2], -point[3] }
  end
  return outline
end

---@param x number
---@param y number
---@param look SolidLook
function solid.draw(x, y, look)
  local turned, half, colors = rotation(look), look.size / 2, look.colors
  local bevel = #colors > 1 and SHINE or draw.mix(colors[1], SHINE, 0.3)

  local function fill(points, radius, color)
    local flat = {}
    for index, point in ipairs(points) do
      local px, py = turned(point)
      flat[2 * index - 1], flat[2 * index] = x + px * radius, y + py * radius
    end
    draw.polygon(flat, { color = color })
  end

  local outline = silhouette(turned)
  fill(outline, half + math.min(OUTLINE, half / 8), "ink")
  -- This shows through the seams between facets.
  fill(outline, half, bevel)
  for _, facet in ipairs(mesh.facets) do
    local nx, ny, nz = turned(facet.normal)
    if nz > EDGE_ON then
      local color = facet.face and colors[(facet.face - 1) % #colors + 1] or bevel
      color = lit(color, nx * LIGHT[1] + ny * LIGHT[2] + nz * LIGHT[3])
      fill(facet.corners, half, color)
      if facet.face and look.emblem then
        for _, polygon in ipairs(defs.emblems[look.emblem].polygons) do
          fill(on_face(polygon, facet), half, look.emblem_color or draw.mix(color, SHINE, 0.55))
        end
      end
    end
  end
end

return solid
