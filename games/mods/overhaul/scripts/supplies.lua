-- Counts eggs and armour. `state.eggs` includes the part of the next egg that has been laid so far.

local RULES = defs.supplies.main

local supplies = {}

---`state` outlasts a flight, and a replay starts without it, so each flight must begin from the same.
function supplies.reset()
  state.eggs, state.plates, state.empty_time = RULES.eggs, RULES.plates, nil
end

---@param eggs number
function supplies.add_eggs(eggs)
  state.eggs = math.clamp(state.eggs + eggs, 0, RULES.eggs)
end

---@param plates integer
function supplies.add_plates(plates)
  state.plates = math.clamp(state.plates + plates, 0, RULES.most_plates)
end

return supplies
