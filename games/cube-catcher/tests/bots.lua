-- Players of several abilities. Each sees only what is on the screen, and plays through the pointer and its button.

local bots = {}

local MIDLINE, BOTTOM, WIDTH = 360, 720, 1280
local SAW = "cube-catcher:saw"
local BUTTON = "mouse_left"

---Numbers from 0 to 1, and bell-shaped errors, that depend only on the seed.
local function dice(seed)
  local last = 12345 + seed * 7919
  local function roll()
    last = last * 48271 % 2147483647
    return last / 2147483647
  end
  local function off_by(deviation)
    return deviation * math.sqrt(-2 * math.log(roll())) * math.cos(2 * math.pi * roll())
  end
  return roll, off_by
end

local function is_playing(game)
  return game.scene() == "cube-catcher:play"
end

---Where something will be after a time, as judged from its present speed.
local function ahead(thing, seconds)
  return thing.x + thing.vx * seconds, thing.y + thing.vy * seconds
end

local function distance(x1, y1, x2, y2)
  return math.sqrt((x2 - x1) ^ 2 + (y2 - y1) ^ 2)
end

---What can be caught, and the saws.
local function look(game)
  local targets, saws = {}, {}
  for _, entity in ipairs(game.entities()) do
    table.insert(entity.def == SAW and saws or targets, entity)
  end
  return targets, saws
end

local function is_near(saws, x, y, seconds, radius)
  for _, saw in ipairs(saws) do
    if distance(x, y, ahead(saw, seconds)) < radius then
      return true
    end
  end
  return false
end

---Clicks anywhere below the line, four times a second.
function bots.blind(game, seed)
  local roll = dice(seed)
  while is_playing(game) do
    game.tap(BUTTON, WIDTH * roll(), MIDLINE + (BOTTOM - MIDLINE) * roll())
    game.wait(0.25)
  end
end

---Sweeps from side to side below the line without looking, with a new press four times a second.
function bots.scribbler(game, seed)
  local roll, side = dice(seed), 1
  while is_playing(game) do
    local y = 400 + 280 * roll()
    game.press(BUTTON, WIDTH / 2 - side * 600, y)
    for step = 1, 5 do
      game.wait(0.05)
      game.move(WIDTH / 2 + side * (240 * step - 600), y)
    end
    game.release(BUTTON)
    side = -side
  end
end

---Clicks the exact middle of the best target, four times a second, and never clicks on nothing.
---@param worth fun(target: table, targets: table[]): number? How much it wants a target; nil for not at all.
local function click_four_a_second(game, worth, avoids_saws)
  while is_playing(game) do
    local targets, saws = look(game)
    local best, most = nil, -math.huge
    for _, target in ipairs(avoids_saws and targets or game.entities()) do
      local is_shown = target.y < BOTTOM and target.x > 0 and target.x < WIDTH
      local is_safe = not (avoids_saws and is_near(saws, target.x, target.y, 0, 45))
      local value = is_shown and is_safe and target.y > MIDLINE and worth(target, targets)
      if value and value > most then
        best, most = target, value
      end
    end
    if best then
      game.tap(BUTTON, best.x, best.y)
    end
    game.wait(0.25)
  end
end

local function lowest(target)
  return target.y
end

---The lowest thing below the line, even if it is a saw.
function bots.reckless(game)
  click_four_a_second(game, lowest, false)
end

---The lowest cube or bomb below the line. It never touches a saw.
function bots.perfect(game)
  click_four_a_second(game, lowest, true)
end

local WANTED = { lightning = 900, bomb = 800, prism = 700, ice = 600, gift = 500, lock = 400 }

local function wanted(target)
  return WANTED[target.def:match(":(.*)")] or 0
end

---As `perfect`, but it takes special cubes first, and keeps a bomb or lightning until it can take three cubes with it.
function bots.choosy(game)
  click_four_a_second(game, function(target, targets)
    local reach = ({ ["cube-catcher:bomb"] = 280, ["cube-catcher:lightning"] = WIDTH })[target.def]
    local near = 0
    for _, other in ipairs(reach and targets or {}) do
      if other ~= target and other.y > MIDLINE and distance(target.x, target.y, other.x, other.y) < reach then
        near = near + 1
      end
    end
    if reach and near < 3 and target.y < 600 then
      return nil
    end
    return target.y + wanted(target)
  end, true)
end

---The limits of a hand. Times are seconds, speeds are pixels a second, and `aim` and `timing` are the standard deviations
---of its errors. It commits to a whole stroke from one look, `reaction` before it presses.
local HANDS = {
  beginner = { reaction = 0.55, travel = 2500, aim = 26, timing = 0.06, rest = 0.15, longest = 1 },
  practised = {
    reaction = 0.3,
    travel = 2500,
    aim = 20,
    timing = 0.05,
    rest = 0.08,
    longest = 4,
    sweep = 900,
  },
  skilled = {
    reaction = 0.2,
    travel = 3000,
    aim = 14,
    timing = 0.035,
    rest = 0.05,
    longest = 12,
    sweep = 1300,
  },
}
---Seconds from one click on a lock to the next.
local DOUBLE_CLICK = 0.15

---Where a target will be, if it can then be caught with room to spare.
local function spot(target, seconds, saws)
  local x, y = ahead(target, seconds)
  if y > MIDLINE + 35 and y < BOTTOM - 40 and not is_near(saws, x, y, seconds, 85) then
    return { x = x, y = y, time = seconds, target = target }
  end
  return nil
end

local function passes_saw(from, to, saws)
  for _, t in ipairs({ 0.2, 0.4, 0.6, 0.8 }) do
    local x, y = from.x + (to.x - from.x) * t, from.y + (to.y - from.y) * t
    if is_near(saws, x, y, from.time + (to.time - from.time) * t, 80) then
      return true
    end
  end
  return false
end

---A stroke that goes on from its first spot to the nearest target each time.
local function stroke_from(first, targets, saws, hand)
  local stroke, taken = { first }, { [first.target] = true }
  while #stroke < hand.longest do
    local last, nearest = stroke[#stroke], nil
    for _, target in ipairs(targets) do
      local seconds = distance(last.x, last.y, ahead(target, last.time)) / hand.sweep
      local to = not taken[target] and seconds < 0.25 and spot(target, last.time + seconds, saws)
      if to and (not nearest or to.time < nearest.time) and not passes_saw(last, to, saws) then
        nearest = to
      end
    end
    if not nearest then
      break
    end
    table.insert(stroke, nearest)
    taken[nearest.target] = true
  end
  return stroke
end

---The best stroke that starts after `delay`, and what it is worth.
local function plan(targets, saws, hand, pointer, delay)
  local best, most = nil, 0
  for _, target in ipairs(targets) do
    local seconds = delay + hand.reaction + distance(pointer.x, pointer.y, target.x, target.y) / hand.travel
    local first = spot(target, seconds, saws)
    local stroke = first and stroke_from(first, targets, saws, hand) or {}
    local value = first and #stroke + first.y / BOTTOM / 2 or 0
    if value > most then
      best, most = stroke, value
    end
  end
  return best, best and #best or 0
end

local function perform(game, stroke, hand, off_by)
  local first = stroke[1]
  local x, y = first.x + off_by(hand.aim), first.y + off_by(hand.aim)
  game.wait(math.max(hand.reaction, first.time + off_by(hand.timing)))
  if not is_playing(game) then
    return
  end
  game.press(BUTTON, x, y)
  for index = 2, #stroke do
    local to = stroke[index]
    local to_x, to_y = to.x + off_by(hand.aim), to.y + off_by(hand.aim)
    for step = 1, 3 do
      game.wait((to.time - stroke[index - 1].time) / 3)
      game.move(x + (to_x - x) * step / 3, y + (to_y - y) * step / 3)
    end
    x, y = to_x, to_y
  end
  game.release(BUTTON)
  if #stroke == 1 and first.target.def == "cube-catcher:lock" and hand.sweep then
    for _ = 2, 3 - (first.target.hits or 0) do
      game.wait(DOUBLE_CLICK)
      game.tap(BUTTON, x, y)
    end
  end
  game.wait(hand.rest)
end

for name, hand in pairs(HANDS) do
  bots[name] = function(game, seed)
    local _, off_by = dice(seed)
    local pointer = { x = WIDTH / 2, y = MIDLINE }
    while is_playing(game) do
      local targets, saws = look(game)
      local stroke, length = plan(targets, saws, hand, pointer, 0)
      local _, later_length = plan(targets, saws, hand, pointer, 0.12)
      if stroke and length >= later_length then
        perform(game, stroke, hand, off_by)
        pointer = stroke[#stroke]
      else
        game.wait(0.06)
      end
    end
  end
end

return bots
