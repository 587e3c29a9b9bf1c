-- A bot that plays Duck from an empty save, through its menus. It buys each upgrade when it can, goes for its missions,
-- and swaps one on which it has made no progress in three flights.

local bot = require("bot")

local career = {}

local PATIENCE = 3 -- flights
local GADGETS = { "shell", "duckling", "trigger", "magnet" } -- what it likes, best first

local function click(game, ...)
  for _, text in ipairs({ ... }) do
    game.click(text)
    game.wait(0.1)
  end
end

local function size(set)
  local count = 0
  for _ in pairs(set or {}) do
    count = count + 1
  end
  return count
end

local function sorted_keys(set)
  local keys = {}
  for key in pairs(set) do
    table.insert(keys, key)
  end
  table.sort(keys)
  return keys
end

---The ids of the missions that the screen shows, from the top.
local function missions_shown(game, defs)
  local ids, tops = {}, {}
  for _, widget in ipairs(game.look().widgets) do
    local id = tostring(widget.id):match("^(.*)%.text$")
    if id and defs.missions[id] then
      table.insert(ids, id)
      tops[id] = widget.rect[2]
    end
  end
  table.sort(ids, function(a, b)
    return tops[a] < tops[b]
  end)
  return ids
end

---How to fly for some missions.
local function plan_for(ids, defs)
  local plan = { habits = {}, difficulty = "Normal", start = "Start Game" }
  for _, id in ipairs(ids) do
    local mission = defs.missions[id]
    local kind = mission.text:match("mission_(.*)")
    plan.habits.quack = plan.habits.quack or kind == "quacks"
    plan.habits.dash = plan.habits.dash or kind == "dashes" or kind == "bowling"
    plan.habits.spend = plan.habits.spend or mission.event == "duck:power_up_used"
    plan.habits.hold_fire = kind == "quiet" and mission.goal + 5 or plan.habits.hold_fire
    plan.weapon = mission.upgrade or plan.weapon
    plan.start = kind == "daily" and "Daily Run" or plan.start
    plan.difficulty = kind == "hard" and "Hard" or kind == "insane" and "Insane" or plan.difficulty
  end
  return plan
end

local function carry(game, id)
  if game.widget(id .. ".status").text == "Owned" then
    click(game, id)
  end
end

local function buy(game, defs)
  click(game, "Upgrades")
  for _, id in ipairs(sorted_keys(defs.upgrades)) do
    if game.widget(id .. ".status").text:find("^%d") then
      click(game, id)
    end
  end
  click(game, "Home")
end

local function prepare(game, plan, difficulty)
  click(game, "Upgrades")
  carry(game, plan.weapon or "plain_weapon")
  -- The one that is chosen last stays longest.
  for index = #GADGETS, 1, -1 do
    carry(game, "duck:" .. GADGETS[index])
  end
  click(game, "Home")
  if plan.difficulty ~= difficulty then
    click(game, "Settings", "duck:difficulty", plan.difficulty, "Home")
  end
end

local function go_home(game)
  if game.state().hearts > 0 then
    game.tap("escape")
  end
  game.wait(2.2)
  while game.scene() ~= "duck:home" do
    click(game, "Home")
  end
end

local function swap_stuck(game, defs, stuck, before)
  local after = game.save().missions_best or {}
  click(game, "Missions")
  for _, id in ipairs(missions_shown(game, defs)) do
    stuck[id] = (after[id] or 0) <= (before[id] or 0) and (stuck[id] or 0) + 1 or 0
    for place, shown in ipairs(missions_shown(game, defs)) do
      if shown == id and stuck[id] > PATIENCE and game.widget("swap_" .. place).enabled then
        stuck[id] = 0
        click(game, "swap_" .. place)
      end
    end
  end
  click(game, "Home")
end

---A career that has not begun. `reaction` is the bot's, in seconds. One that `hurries` leaves a flight as soon as it
---has finished a mission, to be dealt the next.
function career.new(seed, reaction, hurries)
  local player = { seconds = 0, flights = {}, stuck = {}, difficulty = "Normal" }
  player.seed, player.reaction, player.hurries = seed, reaction, hurries
  return player
end

local function fly_once(player, game, defs)
  local plan = plan_for(missions_shown(game, defs), defs)
  local before = game.save().missions_best or {}
  prepare(game, plan, player.difficulty)
  player.difficulty = plan.difficulty
  click(game, plan.start)
  local function has_finished_one(state)
    for id, count in pairs(state.mission_counts) do
      if count >= defs.missions[id].goal then
        return true
      end
    end
  end
  local options =
    { reaction = player.reaction, habits = plan.habits, done = player.hurries and has_finished_one }
  player.seconds = player.seconds + bot.fly(game, options).time
  go_home(game)
  buy(game, defs)
  swap_stuck(game, defs, player.stuck, before)

  local save = game.save()
  local flight = { missions = size(save.missions_done), upgrades = size(save.upgrades_owned) }
  flight.minutes = player.seconds / 60
  table.insert(player.flights, flight)
  player.is_over = flight.missions == size(defs.missions) and flight.upgrades == size(defs.upgrades)
end

---Launches the game on the career's save, and plays on until it has been in the air for so many minutes in all, or has
---done and bought everything. Each of its `flights` has the `minutes`, `missions` and `upgrades` that it had by the end.
function career.play(player, minutes)
  local count = #player.flights
  local date = ("2027-01-%02d"):format(count % 31 + 1)
  local game = launch({ seed = player.seed * 1000 + count, save = player.save, date = date })
  local defs = game.defs()
  while player.seconds < minutes * 60 and not player.is_over do
    fly_once(player, game, defs)
  end
  player.save = { base = game.save("base"), duck = game.save() }
end

---The most flights in a row that finished no mission and bought no upgrade.
function career.longest_wait(player)
  local longest, waited, had = 0, 0, 0
  for _, flight in ipairs(player.flights) do
    local has = flight.missions + flight.upgrades
    waited = has > had and 0 or waited + 1
    longest, had = math.max(longest, waited), has
  end
  return longest
end

return career
