-- A flight for two, who share their hearts, coins, power-ups and score. `state.is_pair` stays true if the second player
-- leaves again.

local ducks = require("internal.play.ducks")
local mode = require("mode")
local record = require("internal.record")
local second_player = require("internal.second_player")
local stage = require("internal.play.stage")

local pair = {}

---Call it before anything is scored or spawned.
function pair.begin()
  state.is_pair = run.options().players == 2
  state.has_second = state.is_pair or nil
end

---Brings in a second duck, if an event asks for one and the mode allows it.
---@param event InputEvent
function pair.join_on(event)
  local def = mode.current()
  if state.hearts == 0 or not (def and def.pairs) or not second_player.join_on(event) then
    return
  end
  if not state.is_pair then
    -- What was flown alone goes on the board for one.
    record.enter_kept_score()
    state.is_pair = true
    state.hearts = state.hearts + defs.rules.main.pair.hearts
    record.keep_score()
  end
  local duck = ducks.spawn(2)
  duck.safe_until = scene.time() + defs.rules.main.grace
  fx.burst("defeat_puff", duck.x, duck.y)
  emit("player_joined", {})
end

function pair.leave()
  local duck = stage.duck_of(2)
  second_player.leave()
  if duck then
    fx.burst("defeat_puff", duck.x, duck.y)
    world.remove(duck)
  end
end

return pair
