-- What the player must not touch: announcing it, sending it, and what touching it costs.

local combo = require("internal.combo")
local hooks = require("internal.hooks")
local mode = require("mode")
local score = require("internal.score")

---@class ComingThreat
---@field threat string One of the `threats`.
---@field x number Where it starts.
---@field y number
---@field direction number Degrees: 90 to fall, and 0 or 180 to cross.
---@field speed? number That of the cubes, for one that falls.
---@field announced_at? number
---@field comes_at? number

local threats = {}

function threats.begin()
  state.warnings = {}
  state.stunned_at, state.stunned_until = 0, 0
end

---Shows a threat's path, and sends it when the warning has run.
---@param coming ComingThreat
function threats.announce(coming)
  local changed = hooks.run("next_threat", { threat = coming.threat, x = coming.x, y = coming.y })
  if not changed then
    return
  end
  if not defs.threats[changed.threat] then
    error(("`%s` is none of the `threats`; write a mod's as `pack:id`"):format(changed.threat), 0)
  end
  local seconds = mode.rules().clock.threat_warning
  coming.threat, coming.x, coming.y = changed.threat, changed.x, changed.y
  coming.announced_at = scene.time()
  coming.comes_at = scene.time() + seconds
  table.insert(state.warnings, coming)
  timer.after(seconds, threats.send)
  emit("threat_announced", changed)
end

---Sends the threat that was announced first.
function threats.send()
  local coming = table.remove(state.warnings, 1)
  local def = coming and defs.threats[coming.threat]
  if not def then
    return
  end
  local fields = { threat = coming.threat, x = coming.x, y = coming.y, direction = coming.direction }
  fields.speed = coming.speed or def.crossing_speed
  world.spawn(def.entity, fields, not coming.speed and { motion = { gravity = 0 } } or nil)
end

---@return boolean
function threats.is_stunned()
  return scene.time() < state.stunned_until
end

---@param threat Entity
---@param time number
---@return boolean has_hurt False when a mod cancelled it.
function threats.touch(threat, time)
  local def = threat.threat and defs.threats[threat.threat]
  local stun = def and def.stun or 0
  local hurt = hooks.run("hurt", { time = time, entity = threat, points = threat.points, stun = stun })
  if not hurt then
    return false
  end
  local before = state.score
  score.change(hurt.points * state.multiplier, "threat")
  state.stunned_at, state.stunned_until = time, time + hurt.stun
  state.tally.threats = state.tally.threats + 1
  emit("hurt", { time = time, x = threat.x, y = threat.y, points = state.score - before })
  world.remove(threat)
  combo.miss("threat", time)
  return true
end

return threats
