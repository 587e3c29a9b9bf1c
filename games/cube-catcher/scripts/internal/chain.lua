-- All that one press catches, by sweeping, by a blast or by lightning. Each catch in it is worth more than the last.

local mode = require("mode")

local chain = {}

---Rules with no `chain` have none, and the functions below then do nothing.
function chain.begin()
  if mode.rules().chain then
    state.chain = { length = 0, points = 0 }
  end
end

---The points that the next catch gains, before the multiplier.
---@return integer
function chain.bonus()
  local rules = mode.rules().chain
  if not (rules and state.chain) then
    return 0
  end
  return math.min(state.chain.length * rules.bonus, rules.top_bonus)
end

---Counts a catch that has scored.
---@param x number
---@param y number
---@param points integer
---@return integer place From 1.
function chain.extend(x, y, points)
  local current = state.chain
  if not current then
    return 1
  end
  current.length = current.length + 1
  current.points = current.points + points
  current.x, current.y = x, y
  state.best_chain = math.max(state.best_chain, current.length)
  return current.length
end

---@param time number
function chain.finish(time)
  local ended = state.chain
  state.chain = nil
  if ended and ended.length > 0 then
    ended.time = time
    emit("chain_ended", ended)
  end
end

return chain
