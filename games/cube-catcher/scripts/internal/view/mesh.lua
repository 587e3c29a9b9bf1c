-- The shape of a cube with bevelled edges, from -1 to 1 along each axis: x right, y down, z to the viewer.

---How far a flat face reaches before the bevel starts.
local FLAT = 0.85
local SIGNS = { -1, 1 }

---@class Facet
---@field normal number[] Of length 1.
---@field corners number[][] In order round the edge.
---@field face? integer From 1 to 6, for a flat face.
---@field right? number[] A flat face's own axes, for what is drawn on it.
---@field down? number[]

---A vector from its parts along one axis and the two that follow it.
---@param axis integer
---@param a number
---@param b number
---@param c number
---@return number[]
local function vector(axis, a, b, c)
  local parts = {}
  parts[axis], parts[axis % 3 + 1], parts[(axis + 1) % 3 + 1] = a, b, c
  return parts
end

---@param axis integer
---@param s integer Which end of the axis.
---@return Facet
local function face(axis, s)
  return {
    face = axis + (s > 0 and 0 or 3),
    normal = vector(axis, s, 0, 0),
    right = vector(axis, 0, s, 0),
    down = vector(axis, 0, 0, 1),
    corners = {
      vector(axis, s, -FLAT, -FLAT),
      vector(axis, s, FLAT, -FLAT),
      vector(axis, s, FLAT, FLAT),
      vector(axis, s, -FLAT, FLAT),
    },
  }
end

---@param axis integer The one that the edge runs along.
---@param s integer
---@param t integer
---@return Facet
local function edge(axis, s, t)
  return {
    normal = vector(axis, 0, s / math.sqrt(2), t / math.sqrt(2)),
    corners = {
      vector(axis, -FLAT, s, t * FLAT),
      vector(axis, FLAT, s, t * FLAT),
      vector(axis, FLAT, s * FLAT, t),
      vector(axis, -FLAT, s * FLAT, t),
    },
  }
end

---@param x integer
---@param y integer
---@param z integer
---@return Facet
local function corner(x, y, z)
  return {
    normal = { x / math.sqrt(3), y / math.sqrt(3), z / math.sqrt(3) },
    corners = { { x, y * FLAT, z * FLAT }, { x * FLAT, y, z * FLAT }, { x * FLAT, y * FLAT, z } },
  }
end

---@type Facet[]
local facets = {}
for _, s in ipairs(SIGNS) do
  for axis = 1, 3 do
    table.insert(facets, face(axis, s))
    table.insert(facets, edge(axis, s, -1))
    table.insert(facets, edge(axis, s, 1))
  end
  for _, t in ipairs(SIGNS) do
    table.insert(facets, corner(s, t, -1))
    table.insert(facets, corner(s, t, 1))
  end
end

---Every corner of the mesh, once each: those of its flat faces.
---@type number[][]
local points = {}
for _, facet in ipairs(facets) do
  for _, point in ipairs(facet.face and facet.corners or {}) do
    table.insert(points, point)
  end
end

return { facets = facets, points = points }
