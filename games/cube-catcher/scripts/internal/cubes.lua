-- The kinds of cube: which comes next, and dropping one.

local controls = require("internal.controls")
local def_scripts = require("base:def_scripts")
local hooks = require("internal.hooks")
local mode = require("mode")
local spawning = require("base:spawning")

local PLAIN = "cube-catcher:plain"

local cubes = {}

---@param only string[]? With no list, all are allowed.
---@param id string
---@return boolean
local function allows(only, id)
  for _, listed in ipairs(only or { id }) do
    if mode.short(listed) == mode.short(id) then
      return true
    end
  end
  return false
end

function cubes.begin()
  state.kinds_seen = {}
end

---Picks by weight among the kinds that are due. The stream is its own, so that a new kind moves no wave or bomb.
---@param special boolean
---@return string?
function cubes.pick(special)
  local in_mode = (mode.current() or {}).cubes
  local due, lost = {}, nil
  for id, def in pairs(defs.cubes) do
    local fits = def.from <= scene.time() and allows(def.modes, state.mode) and allows(in_mode, id)
    if fits and def.special == special then
      if def_scripts.is_off(id, def, "cubes") then
        lost = id
      else
        table.insert(due, { id = id, weight = def.weight })
      end
    end
  end
  local picked = spawning.pick(due, random.stream("cubes"))
  if not picked and lost and not special then
    -- The only kinds that were due came from a mod that has failed, and the player must have something to catch.
    return defs.cubes[PLAIN] and PLAIN or lost
  end
  return picked and picked.id
end

---Drops a cube of one kind, in the chosen colour unless it has its own.
---@param drop { cube: string, x: number, y: number, speed: number? }
---@return Entity
function cubes.spawn(drop)
  local def = defs.cubes[drop.cube]
  if not def then
    error(("`%s` is none of the `cubes`; write a mod's as `pack:id`"):format(tostring(drop.cube)), 0)
  end
  local cube = world.spawn(def.entity, {
    cube = drop.cube,
    x = drop.x,
    y = drop.y,
    direction = drop.speed and 90,
    speed = drop.speed,
    scale = def.size,
    color = controls.color(),
  })
  controls.paint(cube)
  cube.is_first = not state.kinds_seen[drop.cube] or nil
  state.kinds_seen[drop.cube] = true
  state.tally.dropped = state.tally.dropped + 1
  return cube
end

---Drops the next cube, as the hook `next_cube` leaves it.
---@param x number
---@param y number
---@param speed number? That of its definition by default.
---@param special boolean Whether it is a special cube's turn. If none is due, an ordinary one takes it.
---@return Entity?
function cubes.drop_next(x, y, speed, special)
  local id = special and cubes.pick(true) or cubes.pick(false)
  local drop = id and hooks.run("next_cube", { cube = id, x = x, y = y, speed = speed })
  return drop and cubes.spawn(drop)
end

---Drops a cube where the player has clicked.
---@param click InputEvent
function cubes.drop_at(click)
  local cube = cubes.drop_next(click.x, click.y, nil, false)
  if cube then
    emit("dropped", { time = click.time, x = cube.x, y = cube.y })
  end
end

return cubes
