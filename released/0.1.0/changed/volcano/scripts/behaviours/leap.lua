-- Swims in, marks an arc whose top is where the duck is, then leaps along it. Configured by `leap`.
-- The arc is fixed as soon as it shows, so a duck that moves off it is always safe.

local flight = require("duck:flight")

local DOTS = 30
-- In pixels. A fish never leaps straight up or backwards, nor so low that the arc is lost in the river.
local SHORTEST, LOWEST = 300, 90

---@class volcano.Leap: Behaviour
local leap = {}

---A point of the fish's arc. Its flight and its warning both come from here, so they cannot disagree.
---@param fish Entity
---@param along number 0 at the start, 1 at the top, and 2 back in the river.
---@return number x
---@return number y
local function point(fish, along)
  local arc = fish.arc
  return arc.x - arc.reach * along, arc.y - arc.height * along * (2 - along)
end

---@param fish Entity
local function take_aim(fish)
  local duck = flight.duck()
  fish.vx = 0
  fish.arc = {
    x = fish.x,
    y = fish.y,
    reach = math.max(SHORTEST, fish.x - duck.x),
    height = math.max(LOWEST, fish.y - duck.y),
  }
  timer.after(fish.leap.windup, leap.jump, fish)
  sound.play("duck:warning", { volume = 0.5 })
end

---In the module's table, because a timer finds its handler by name after a reload.
---@param fish Entity
function leap.jump(fish)
  fish.along = 0
  fx.burst("splash", fish.x, fish.y)
  sound.play("splash")
end

function leap.tick(fish, dt)
  if fish.along then
    fish.along = fish.along + dt / fish.leap.time
    local x, y = point(fish, fish.along)
    fish.vx, fish.vy = (x - fish.x) / dt, (y - fish.y) / dt
    -- Its picture faces left.
    fish.angle = math.deg(math.atan2(-fish.vy, -fish.vx))
  elseif not fish.arc and fish.x <= fish.leap.from then
    take_aim(fish)
  end
end

function leap.draw(fish)
  if fish.arc then
    local style =
      { color = "duck:hud_danger", outline_width = 2.5, outline_color = "duck:hud_paper", layer = 1 }
    for index = 1, DOTS do
      local along = 2 * index / DOTS
      if along > (fish.along or 0) then
        local x, y = point(fish, along)
        draw.circle(x, y, 8, style)
      end
    end
  end
end

return leap
