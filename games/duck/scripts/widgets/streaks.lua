-- Streaks behind the flight, while it goes faster than usual.

local COUNT = 14

local streaks = {}

---@param now number
function streaks.draw(now)
  if state.boost.pace <= 1 then
    return
  end
  local width = system.size()
  for index = 1, COUNT do
    local x = width + 200 - (now * (1700 + index * 60) + index * 531) % (width + 400)
    local y = index * 0.618 % 1 * defs.rules.main.ground
    draw.line(x, y, x + 170, y, { alpha = 0.5, width = 3, layer = -12 })
  end
end

return streaks
