-- The fox: running, forgiving jumps, crouching, the tail swipe, and what happens when it touches things.

local speech = require("speech")

local hero = {}

---@param fox Entity
function hero.spawn(fox)
  fox.ledge_left = 0
  fox.press_left = 0
  fox.crouching = false
  fox.attacking = false
end

---Remembers the press for a moment, so that one made just before landing counts.
---@param fox Entity
function hero.press_jump(fox)
  fox.press_left = fox.jump_buffer
end

---@param fox Entity
function hero.press_attack(fox)
  if fox.alive and not fox.crouching and not fox.attacking then
    fox.attacking = true
    sound.play("swipe")
  end
end

---Under a low roof the fox stays down, even when the button is let go.
---@param fox Entity
local function crouch(fox)
  local wanted = input.held("crouch") and fox.on_floor and not fox.attacking
  if wanted and not fox.crouching then
    world.set(fox, { collider = fox.crouch_collider })
    fox.crouching = true
  elseif fox.crouching and not wanted then
    local standing = defs.heroes[fox.def].collider
    if world.fits(fox, fox.x, fox.y, { collider = standing }) then
      world.reset(fox, "collider")
      fox.crouching = false
    end
  end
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
---@param moving boolean
---@return string tag One of those in fox.aseprite.
local function choose_animation(fox, moving)
  if fox.attacking then
    return "attack"
  elseif fox.crouching then
    return moving and "crawl" or "crouch"
  elseif fox.on_floor then
    return moving and "run" or "idle"
  end
  return fox.vy < 0 and "jump" or "fall"
end

---@param fox Entity
---@param dt number
function hero.tick(fox, dt)
  crouch(fox)
  jump(fox, dt)

  local steer = (fox.finished or speech.is_playing()) and 0 or input.axis("run")
  local speed = fox.crouching and fox.crawl_speed or fox.run_speed
  fox.vx = fox.vx + math.clamp(steer * speed - fox.vx, -fox.grip * dt, fox.grip * dt)
  if steer ~= 0 then
    fox.flip_x = steer < 0
  end
  fox.animation = choose_animation(fox, steer ~= 0)
end

---@param fox Entity
---@param target Entity A beetle or a crate.
local function strike(fox, target)
  if world.has_tag(target, "enemy") then
    world.spawn("flung_beetle", { x = target.x, y = target.y, direction = fox.flip_x and -120 or -60 })
    sound.play("stomp")
  else
    world.spawn("coin", { x = target.x, y = target.y })
    fx.burst("splinters", target.x, target.y)
    sound.play("smash")
  end
  world.remove(target)
end

---The slice `tail` has a size only in the frames of the swipe, so fox.aseprite decides when and where it lands.
---@param fox Entity
---@param animation string
function hero.animation_frame(fox, animation)
  if animation == "attack" then
    for _, target in ipairs(world.in_slice(fox, "tail", "target")) do
      strike(fox, target)
    end
  end
end

---@param fox Entity
---@param animation string
function hero.animation_end(fox, animation)
  if animation == "attack" then
    fox.attacking = false
    fox.animation = choose_animation(fox, fox.vx ~= 0)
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
  elseif world.has_tag(other, "talker") then
    world.set(other, { tags = {} }) -- It speaks once.
    speech.begin(other)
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
