-- A player who sees only what is on the field, and uses a pad: it keeps away from enemies and goes for gems.

local bot = {}

local THINK_SECONDS = 0.25
local SIGHT = 70 -- Pixels.
local CAUTION = 900

local PLAYERS = { ember = 1, frost = 2 }
local GOODS = { gem = true, big_gem = true, heart = true }
local THREATS = { slime = 1, bat = 1, skeleton = 1, ghost = 1, hound = 1, ogre = 2, curse = 4, king = 8 }
local WEAPONS = { wand = true, blades = true, bell = true, storm = true, axe = true }

---@param id string
---@return string
local function bare(id)
  return id:match(":(.+)")
end

---The way to go, as the sum of a push from each threat and a pull towards the nearest pickup.
local function choose_way(entities, hero)
  local x, y = 0, 0
  local goal, goal_distance = nil, math.huge
  for _, entity in ipairs(entities) do
    local id = bare(entity.def)
    local dx, dy = entity.x - hero.x, entity.y - hero.y
    local distance = math.max(math.sqrt(dx * dx + dy * dy), 1)
    if THREATS[id] and distance < SIGHT then
      local push = CAUTION * THREATS[id] / distance ^ 2
      x, y = x - push * dx / distance, y - push * dy / distance
    elseif GOODS[id] and distance < goal_distance then
      goal, goal_distance = entity, distance
    end
  end
  if goal then
    x, y = x + (goal.x - hero.x) / goal_distance, y + (goal.y - hero.y) / goal_distance
  end
  local length = math.max(math.sqrt(x * x + y * y), 0.5)
  return x / length, y / length
end

---Points each hero's stick.
function bot.steer(game)
  local entities = game.look().entities
  for _, hero in ipairs(entities) do
    local player = PLAYERS[bare(hero.def)]
    if player then
      local x, y = choose_way(entities, hero)
      game.axis(player .. ":pad_left_x", x)
      game.axis(player .. ":pad_left_y", y)
    end
  end
end

---Takes a weapon from each hand, or else its first card.
local function take_cards(game)
  game.wait(0.3)
  for _, hand in ipairs(game.data().hands) do
    local choice = 1
    for index, card in ipairs(hand.cards) do
      if WEAPONS[bare(card.id)] then
        choice = index
      end
    end
    game.click("card_" .. hand.player .. "_" .. choice)
  end
end

---Plays until the night's clock reads `seconds`, or the run is over.
function bot.play(game, seconds)
  while game.scene() ~= "horde:over" do
    if game.scene() == "horde:cards" then
      take_cards(game)
    elseif game.data().seconds >= seconds then
      return
    else
      bot.steer(game)
    end
    game.wait(THINK_SECONDS)
  end
end

return bot
