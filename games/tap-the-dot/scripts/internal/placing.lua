-- Puts each new dot on the ring, and sends the bar towards it.

local dots = require("internal.dots")
local hooks = require("internal.hooks")
local levels = require("internal.levels")
local mode = require("mode")
local picking = require("internal.picking")
local sweep = require("sweep")

local placing = {}

---The bar's speed on its way to the present dot, in degrees a second.
---@return number
function placing.bar_speed()
  return levels.speed(state.level) * dots.current().speed
end

---Only this draws on `math.random`, once for each dot, so the distances do not depend on how the game is played.
---@return number degrees
local function random_distance()
  local numbers = mode.rules()
  return math.lerp(numbers.nearest_dot, numbers.farthest_dot, math.random())
end

---@param time number
---@param dot { def: string?, distance: number, clockwise: boolean }
local function place(time, dot)
  local def = dots.definition(dot.def)
  local direction = dot.clockwise and 1 or -1
  state.dot_def = dot.def
  state.dot = (state.bar + direction * dot.distance) % 360
  state.dot_time = time
  state.knocks_left = def.knocks
  state.hold_left = def.hold -- Degrees, until it is grabbed.
  state.held_button = nil
  state.leg = { time = time, angle = state.bar, dot = state.dot, distance = dot.distance, drift = def.drift }
  state.speed = direction * placing.bar_speed()
end

---Picks the kind of the next dot, lets mods change it, and places it.
---@param time number
---@param distance number
---@param clockwise boolean
local function deal(time, distance, clockwise)
  state.dot_number = state.dot_number + 1
  local kind = picking.next_kind()
  local usual = {
    number = state.dot_number,
    def = kind,
    distance = distance + dots.definition(kind).farther,
    clockwise = clockwise,
  }
  local dot = hooks.run("next_dot", hooks.copy(usual)) or usual
  if dot.def and not defs.dots[dot.def] then
    error(("the hook `next_dot` left `def` as `%s`, which is none of the `dots`"):format(dot.def))
  end
  dot.distance = math.max(0, dot.distance)
  place(time, dot)
  if dot.def then
    state.dealt[dot.def] = (state.dealt[dot.def] or 0) + 1
  end
end

---Places a new game's first dot. It has no kind until `placing.first_dot`, as no hook can be run yet.
function placing.begin()
  state.dot_number = 0
  state.dealt = {} -- How many of each kind there have been.
  place(0, { distance = random_distance(), clockwise = true })
end

function placing.first_dot()
  deal(0, state.leg.distance, true)
end

---Replaces the dot. The bar turns round, unless it has gone by one that was to be avoided.
---@param time number
function placing.next_dot(time)
  local clockwise = state.speed > 0
  if not dots.current().avoid then
    clockwise = not clockwise
  end
  sweep.anchor(time)
  deal(time, random_distance(), clockwise)
end

return placing
