-- The fox: running, forgiving jumps, and what happens when it touches things.

local level = require("level")

local hero = {}

---@param fox Entity
function hero.spawn(fox)
  fox.ledge_left = 0
  fox.press_left = 0
end

---@param fox Entity
---@param dt number
local function jump(fox, dt)
  fox.ledge_left = fox.on_floor and fox.coyote_time or fox.ledge_left - dt
  if fox.press_left > 0 and fox.ledge_left > 0 then
    fox.vy = -fox.jump_speed
    fox.press_left, fox.ledge_left = 0, 0
    sound.play("jump")
    fx.burst("dust", fox.x, fox.y + 8)
  elseif not input.held("jump") then
    fox.vy = math.max(fox.vy, -fox.hop_speed)
  end
  fox.press_left = fox.press_left - dt
end

---@param fox Entity
---@param dt number
function hero.tick(fox, dt)
  local steer = fox.finished and 0 or input.axis("run")
  fox.vx = fox.vx + math.clamp(steer * fox.run_speed - fox.vx, -fox.grip * dt, fox.grip * dt)
  jump(fox, dt)

  if steer ~= 0 then
    fox.flip_x = steer < 0
  end
  if fox.on_floor then
    fox.animation = steer == 0 and "idle" or "run"
  else
    fox.animation = fox.vy < 0 and "jump" or "fall"
  end

  local width, height = level.size()
  fox.x = math.clamp(fox.x, 4, width - 4)
  if fox.y > height + 8 then
    emit("hurt")
  end
end

---@param fox Entity
---@param other Entity
function hero.collide(fox, other)
  if world.has_tag(other, "coin") then
    fx.burst("sparkle", other.x, other.y)
    sound.play("coin")
    world.remove(other)
    emit("collected")
  elseif world.has_tag(other, "goal") then
    fx.burst("confetti", other.x, other.y - 16)
    emit("arrived")
  elseif world.has_tag(other, "enemy") and fox.vy > 0 and fox.y < other.y then
    world.spawn("squashed_beetle", { x = other.x, y = other.y, flip_x = other.flip_x })
    fx.burst("dust", other.x, other.y)
    sound.play("stomp")
    world.remove(other)
    fox.vy = -fox.jump_speed
  else
    emit("hurt")
  end
end

return hero
