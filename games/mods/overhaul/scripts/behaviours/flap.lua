-- Takes the place of the pilot's part `steer`: the duck falls unless it flaps. Configured by `flap`.

---How far a stick must lean to count as up or down.
local LEAN = 0.5

---@type PilotBehaviour
local flap = {}

---@param duck Entity
local function beat_wings(duck)
  duck.vy, duck.has_flapped = -duck.flap.lift, true
  -- Duck's figure beats its wings, with a sound and a puff, when a climb begins.
  duck.climbing = false
end

function flap.action_pressed(duck, action)
  if action == "duck:up" then
    beat_wings(duck)
  end
end

---A stick sends no presses, so each push upwards counts as one.
---@param duck Entity
---@param down number
local function flap_by_stick(duck, down)
  local is_pushed = down < -LEAN and not input.held("duck:up", duck.player)
  if is_pushed and not duck.stick_pushed then
    beat_wings(duck)
  end
  duck.stick_pushed = is_pushed
end

function flap.tick(duck, dt)
  if packs.duck.state.hearts == 0 then
    return
  end
  local down = input.axis("duck:down", duck.player)
  flap_by_stick(duck, down)

  local ease = 1 - math.exp(-duck.response * dt)
  local speed = duck.speed * packs.duck.state.boost.agility
  duck.vx = math.lerp(duck.vx, input.axis("duck:across", duck.player) * speed, ease)

  if down > LEAN and duck.vy >= -duck.flap.lift then
    -- Only a bounce is faster than a flap, and a dive that is still held must not swallow it.
    duck.vy, duck.has_flapped = math.lerp(duck.vy, duck.flap.dive, ease), true
  elseif duck.has_flapped or duck.age > duck.flap.wait then
    local fastest = down < -LEAN and duck.flap.glide or duck.flap.fall
    duck.vy = math.min(duck.vy + duck.flap.gravity * dt, fastest)
  else
    duck.vy = math.lerp(duck.vy, 0, ease)
  end
end

return flap
