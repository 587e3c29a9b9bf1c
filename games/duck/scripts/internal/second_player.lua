-- Lets a second player in and out. `state.has_second` says whether they are in.
-- A flight for two goes on another board, so joining takes a press of Shoot or Join. A stray key or a stick that drifts
-- is turned away.

local second_player = {}

---Lets the second player in, if an event asks for that.
---@param event InputEvent
---@return boolean joined
function second_player.join_on(event)
  if state.has_second or event.type ~= "press" then
    return false
  elseif event.action == "join" and event.player == 1 then
    input.join()
  elseif event.player ~= 2 or (event.action ~= "join" and event.action ~= "shoot") then
    return false
  end
  state.has_second = true
  sound.play("player_joined")
  return true
end

function second_player.leave()
  state.has_second = nil
end

---Gives the first player back the arrows or the pad, unless the second is in. Call it in each tick.
function second_player.turn_away()
  if not state.has_second and #input.players() > 1 then
    input.leave(2)
  end
end

---What the second duck wears: a colour that the first does not.
---@param first Outfit?
---@return Outfit
function second_player.outfit(first)
  for _, id in ipairs(defs.rules.main.pair.colors) do
    if id ~= (first or {}).color then
      return { color = id }
    end
  end
  return {}
end

return second_player
