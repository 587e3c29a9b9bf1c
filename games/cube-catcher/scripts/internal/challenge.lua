-- A game against the clock: the time left, and the stage that it has reached.

local mode = require("mode")

local challenge = {}

---The stage of a moment, and its number; nil and 0 before the first.
---@param time number
---@return table? stage
---@return integer number
function challenge.stage_at(time)
  local stages, reached = mode.rules().clock.stages, 0
  for number, stage in ipairs(stages) do
    if stage.from <= time then
      reached = number
    end
  end
  return stages[reached], reached
end

function challenge.begin()
  state.time_left = mode.rules().clock.seconds
  state.extra_time = 0
  state.stage = 0
end

local function follow_stage()
  local _, number = challenge.stage_at(scene.time())
  if number > state.stage then
    state.stage = number
    emit("stage_started", { number = number })
  end
end

function challenge.tick()
  local clock, before = mode.rules().clock, math.ceil(state.time_left)
  state.time_left = math.max(0, clock.seconds + state.extra_time - scene.time())
  follow_stage()
  local left = math.ceil(state.time_left)
  if left == 0 then
    state.is_over = true
  elseif left < before and left <= clock.warning then
    emit("second_counted", { left = left })
  end
end

return challenge
