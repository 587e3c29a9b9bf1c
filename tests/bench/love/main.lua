-- The benchmark packs written for LÖVE. `love . WORKLOAD FRAMES` prints what `coinop bench` does.

local WARM_UP = 20
local DT = 1 / 60

local function median(times)
  table.sort(times)
  return times[math.floor(#times / 2) + 1] * 1000
end

local function mean(times)
  local total = 0
  for _, time in ipairs(times) do
    total = total + time
  end
  return total / #times * 1000
end

local function worst(times)
  table.sort(times)
  return times[#times] * 1000
end

function love.run()
  local name, frames = unpack(love.arg.parseGameArguments(arg))
  local workload = require(name)
  local batch = love.graphics.newSpriteBatch(love.graphics.newImage(workload.image), workload.count, "stream")
  local cpu, whole, draw_calls = {}, {}, 0

  for frame = 1 - WARM_UP, tonumber(frames) do
    local began = love.timer.getTime()
    love.event.pump()
    local pumped = love.timer.getTime()
    workload.tick(DT)
    batch:clear()
    workload.fill(batch)
    batch:flush()
    -- A software rasteriser does part of its work inside the draw call, so that is left out of the CPU time.
    local uploaded = love.timer.getTime()
    love.graphics.clear(0, 0, 0)
    love.graphics.draw(batch)
    draw_calls = love.graphics.getStats().drawcalls
    love.graphics.present()
    if frame > 0 then
      cpu[frame], whole[frame] = uploaded - pumped, love.timer.getTime() - began
    end
  end

  local report =
    '{"cpu_ms":%.3f,"frame_ms":%.3f,"sprites":%d,"draw_calls":%d,"cpu":{"mean_ms":%.3f,"worst_ms":%.3f}}'
  print(report:format(median(cpu), median(whole), batch:getCount(), draw_calls, mean(cpu), worst(cpu)))
  return function()
    return 0
  end
end

-- LÖVE's own handler shows the error in the window, and waits for ever.
function love.errorhandler(message)
  print(debug.traceback(tostring(message)))
  os.exit(1)
end
