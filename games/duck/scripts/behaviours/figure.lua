-- A part of the pilot: how the duck looks, with its tilt, its wingbeat, its face and the auras of its power-ups.

local hud = require("hud")
local outfit = require("outfit")
local powers = require("internal.play.powers")

local FACE_TIME, KICK_TIME = 0.5, 0.14
local AURA_RADIUS = 56
local CLIMBING = -120 -- pixels a second

---@type PilotBehaviour
local figure = {}

---Beats the wings harder in a climb, and lets them glide in a dive.
---@param duck Entity
---@param dt number
local function flap(duck, dt)
  local effort = math.clamp(1.15 + (duck.vx / 2 - duck.vy) / duck.speed, 0.3, 2.2)
  local climbing = duck.vy < CLIMBING
  duck.wing_time = duck.wing_time + effort * dt
  if climbing and not duck.climbing then
    sound.play("flap")
    fx.burst("wing_puff", duck.x - 14, duck.y + 22)
  end
  duck.climbing = climbing
end

function figure.tick(duck, dt)
  if state.hearts == 0 then
    return
  end
  local tilt = math.clamp((duck.vy + duck.vx / 4) / duck.speed, -1.5, 1.5) * duck.lean
  duck.tilt = math.lerp(duck.tilt, tilt, 1 - math.exp(-duck.response * dt))
  flap(duck, dt)
end

---@param time number?
---@return number seconds
local function since(time)
  return time and scene.time() - time or math.huge
end

---@param x number
---@param y number
---@param layer integer
local function draw_auras(x, y, layer)
  local radius = AURA_RADIUS
  for id, left in pairs(state.active) do
    local power = defs.power_ups[id]
    local alpha = powers.is_ending(id) and 0.55 + 0.45 * math.cos(left * 18) or 1
    local fill = { color = power.glow, alpha = (power.immune and 0.35 or 0.12) * alpha, layer = layer }
    local ring = { color = power.glow, width = 6, round = true, alpha = alpha, layer = layer }
    draw.circle(x, y, radius, fill)
    draw.arc(x, y, radius, -90, -90 + 360 * left / powers.duration(id), ring)
    radius = radius + 9
  end
end

---Tells two ducks apart, whatever their colours.
---@param duck Entity
---@param x number
---@param y number
local function draw_number(duck, x, y)
  draw.group({ x = x - 30, layer = duck.layer }, function()
    hud.draw_line(tostring(duck.player), y - 34, 22, duck.player == 1 and "hud_gold" or "hud_paper")
  end)
end

function figure.draw(duck, x, y)
  local ground, now = defs.rules.main.ground, scene.time()
  local height = math.clamp(y / ground, 0, 1)
  local hurt = state.hearts == 0 or since(duck.hurt_time) < FACE_TIME
  local quacking = since(duck.quack_time) < FACE_TIME
  local kick = math.max(0, 1 - since(duck.ability_time) / KICK_TIME)
  local in_grace = state.hearts > 0 and now < duck.safe_until

  draw.ellipse(
    x,
    ground + 14,
    16 + 20 * height,
    4 + 4 * height,
    { color = "hud_ink", alpha = 0.25 * height, layer = -4 }
  )
  -- This keeps a dark duck in sight under a dark sky.
  draw.circle(x, y, 44, { color = "hud_paper", alpha = 0.3, blur = 16, layer = -4 })
  draw_auras(x, y, duck.layer - 1)
  outfit.draw_duck(duck.outfit, x - 5 * kick, y + 3 * math.sin(duck.wing_time * 7), {
    angle = duck.tilt,
    scale = 1 + (quacking and 0.25 or 0.06) * kick,
    face = hurt and "hurt" or quacking and "quack" or "normal",
    flash = duck.dash and 0.45 or duck.flash,
    alpha = in_grace and 0.65 + 0.3 * math.cos(since(duck.hit_time or 0) * 18) or 1,
    layer = duck.layer,
    time = duck.wing_time,
    duck = duck,
  })
  if state.has_second then
    draw_number(duck, x, y)
  end
end

return figure
