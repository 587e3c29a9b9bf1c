-- One game. `state.moves` is all that the rules need, so undoing is taking from the end of it.

local computer = require("computer")
local panels = require("panels")
local rules = require("rules")
local view = require("view")

-- Keys and pad play the game; each widget has an action of its own.
local play = { focus = false }

local THINK_SECONDS = 0.35

---@param side four.Side
local function begin_turn(side)
  state.turn = side
  state.hand = view.offer(side, state.column)
  if side == "moon" then
    local column = computer.choose(rules.grid(state.moves), defs.opponents[save.opponent].depth)
    view.aim(state.hand, column)
    state.timer = timer.after(THINK_SECONDS, play.drop, column)
  end
end

function play.enter()
  state.moves, state.discs, state.result = {}, {}, nil
  state.column = state.column or 4
  view.build()
  begin_turn("sun")
end

---@param column integer
function play.drop(column)
  local row = #rules.grid(state.moves)[column] + 1
  if row > rules.ROWS then
    fx.shake(3, 0.15)
    return
  end
  table.insert(state.moves, column)
  table.insert(state.discs, state.hand)
  state.timer = timer.after(view.drop(state.hand, column, row), play.settle)
  state.hand = nil
end

---Judges the disc that has just come to rest.
function play.settle()
  local line = rules.line(rules.grid(state.moves), state.moves[#state.moves])
  if line or #state.moves == rules.COLUMNS * rules.ROWS then
    state.result = line and state.turn or "draw"
    save.tally[state.result] = save.tally[state.result] + 1
    sound.play(state.result == "sun" and "win" or "lose")
    view.celebrate(line or {}, state.turn)
  else
    begin_turn(rules.OTHER[state.turn])
  end
end

---Takes back the player's last move, and any reply to it.
function play.undo()
  if #state.moves == 0 or state.result then
    return
  end
  timer.cancel(state.timer)
  if state.hand then
    world.remove(state.hand)
  end
  repeat
    table.remove(state.moves)
    view.take_away(table.remove(state.discs))
  until #state.moves % 2 == 0
  sound.play("undo")
  begin_turn("sun")
end

function play.new_game()
  scene.switch("play")
end

---@return boolean
local function may_drop()
  return state.turn == "sun" and state.hand ~= nil
end

---@param column integer
local function aim(column)
  if column ~= state.column and may_drop() then
    view.aim(state.hand, column)
    sound.play("move")
  end
  state.column = column
end

---@param event InputEvent
function play.input(event)
  local action = event.type == "press" and event.action
  local pointed = (event.type == "move" or action == "point") and view.column_at(event.x)
  if pointed then
    aim(pointed)
  end
  if action == "left" or action == "right" then
    aim((state.column + (action == "left" and -2 or 0)) % rules.COLUMNS + 1)
  elseif action == "new_game" or (action == "drop" and state.result) then
    play.new_game()
  elseif (action == "drop" or (action == "point" and pointed)) and may_drop() then
    play.drop(state.column)
  elseif action == "undo" then
    play.undo()
  elseif action == "opponent" then
    panels.next_opponent()
  end
end

function play.draw()
  view.draw(may_drop() and state.column or nil)
end

function play.screen()
  return panels.screen(play.undo, play.new_game)
end

return play
