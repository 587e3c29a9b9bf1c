-- The boss glows as a warning, and then throws a ring of curses.

local behaviour = {}

local CAST_EVERY = 4 -- Seconds.
local WARNING_SECONDS = 0.9
local CURSES = 14

---@param king Entity
function behaviour.spawn(king)
  timer.every(CAST_EVERY, behaviour.warn, king)
end

---@param king Entity
function behaviour.warn(king)
  king.animation = "cast"
  sound.play("cast")
  timer.after(WARNING_SECONDS, behaviour.cast, king)
end

---@param king Entity
function behaviour.cast(king)
  king.animation = "walk"
  local first = math.random(360)
  for index = 1, CURSES do
    world.spawn("curse", { x = king.x, y = king.y, direction = first + 360 * index / CURSES })
  end
end

return behaviour
