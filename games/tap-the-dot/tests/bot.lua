-- Plays every kind of dot through real input, with a person's error in its timing.

local play = require("helpers")

---Seconds after a dot appears before the bot can answer it.
local REACTION = 0.25

local bot = {}

---A number from the standard normal distribution.
local function normal()
  return math.sqrt(-2 * math.log(1 - math.random())) * math.cos(2 * math.pi * math.random())
end

---Makes the next move that the dot on the ring asks for, about `deviation` seconds off.
function bot.move(game, dots, deviation)
  local state = game.state()
  local def = dots[state.dot_def]
  if def.avoid then
    play.approach(game, 15)
  else
    local seconds = play.ahead(state) / play.closing_speed(state) + deviation * normal()
    game.wait(math.max(seconds, REACTION))
    if state.held_button then
      game.release("space")
    elseif state.knocks_left == 0 and state.hold_left > 0 then
      game.press("space")
    else
      game.tap("space")
    end
  end
  play.settle(game)
  -- A press that missed leaves nothing to hold.
  if state.hold_left > 0 and not game.state().held_button then
    game.release("space")
  end
end

---Plays a game that is at rest to its end, and waits for the end screen.
function bot.play(game, dots, deviation)
  play.tap(game)
  while game.state().phase == "moving" do
    bot.move(game, dots, deviation)
  end
  play.wait_for_end(game)
end

return bot
