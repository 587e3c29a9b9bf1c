-- Each player takes one card, both at once. A scene has only one focus, so each hand keeps a cursor of its own.
-- The result lists the `id` that each `player` took.

local card = require("card")
local prompts = require("prompts")

local cards = { overlay = true, focus = false }

local STICK_PUSH = 0.6

---@param player integer?
---@return table? hand Nil if that player has nothing left to choose.
local function open_hand(player)
  for _, hand in ipairs(scene.data().hands) do
    if hand.player == player and not hand.taken then
      return hand
    end
  end
  return nil
end

---@param hand table
---@param index integer
local function point_at(hand, index)
  index = math.clamp(index, 1, #hand.cards)
  if index ~= hand.cursor then
    hand.cursor = index
    sound.play("base:hover")
  end
end

---@param hand table
local function take(hand)
  hand.taken = hand.cards[hand.cursor].id
  sound.play("heal")
  local choices = {}
  for _, each in ipairs(scene.data().hands) do
    if not each.taken then
      return
    end
    table.insert(choices, { player = each.player, id = each.taken })
  end
  scene.pop(choices)
end

function cards.enter()
  for _, hand in ipairs(scene.data().hands) do
    hand.cursor = math.ceil(#hand.cards / 2)
  end
end

---@param event InputEvent
function cards.input(event)
  local hand = open_hand(event.player)
  local pressed = event.type == "press" and event.action
  if pressed == "pause" then
    scene.push("pause")
  elseif not hand then
    return
  elseif pressed == "take" or event.type == "leave" then
    take(hand)
  elseif pressed == "left" then
    point_at(hand, hand.cursor - 1)
  elseif pressed == "right" then
    point_at(hand, hand.cursor + 1)
  elseif event.type == "axis" and event.axis == "pad_left_x" then
    local push = math.abs(event.value) > STICK_PUSH and math.sign(event.value) or 0
    if push ~= hand.push then
      hand.push = push
      point_at(hand, hand.cursor + push)
    end
  end
end

---@param hand table
---@param index integer
---@return ui.Widget
local function card_button(hand, index)
  local is_pointed_at = index == hand.cursor
  return ui.column({
    padding = 6,
    background = is_pointed_at and hand.ribbon or nil,
    ui.button({
      id = "card_" .. hand.player .. "_" .. index,
      width = 320,
      height = 224,
      padding = 16,
      silent = true,
      alpha = (hand.taken and not is_pointed_at) and 0.3 or 1,
      on_hover = function(is_over)
        if is_over and not hand.taken then
          point_at(hand, index)
        end
      end,
      on_click = function()
        if not hand.taken then
          hand.cursor = index
          take(hand)
        end
      end,
      card.face(hand.cards[index]),
    }),
  })
end

---@param hand table
---@return ui.Widget
local function hand_row(hand)
  local buttons = {}
  for index = 1, #hand.cards do
    table.insert(buttons, card_button(hand, index))
  end
  return ui.column({
    align = "center",
    gap = 8,
    ui.row({
      gap = 16,
      ui.label({ text = tr("player", { number = hand.player }), color = hand.ribbon }),
      ui.label({ text = hand.taken and tr("taken") or prompts.take(hand.player) }),
    }),
    ui.row({ gap = 8, buttons }),
  })
end

function cards.screen()
  local data = scene.data()
  local rows = {}
  for _, hand in ipairs(data.hands) do
    table.insert(rows, hand_row(hand))
  end
  return ui.column({
    backdrop = "scrim",
    align = "center",
    justify = "center",
    gap = 12,
    ui.label({ text = tr("level", { level = data.level }), style = "heading", color = "gold" }),
    rows,
  })
end

return cards
