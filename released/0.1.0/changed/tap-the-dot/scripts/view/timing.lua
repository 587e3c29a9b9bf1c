-- How early or late hits were: in words, in colour, and as the end screen's plot. An error is in seconds, and
-- negative when early.

local AXIS_WIDTH = 64
local AXIS_STEP = 0.02

local timing = {}

---@param seconds number
---@return boolean
local function is_perfect(seconds)
  return math.abs(seconds) <= defs.rules.main.perfect
end

---Such as "12 ms early".
---@param seconds number
---@return string
function timing.reading(seconds)
  local ms = math.round(seconds * 1000)
  return ms == 0 and tr("dead_on") or tr(ms < 0 and "early_by" or "late_by", { ms = math.abs(ms) })
end

---@param seconds number
---@return string
function timing.color(seconds)
  return is_perfect(seconds) and "perfect" or seconds < 0 and "early" or "late"
end

---@param errors number[] At least one.
---@return number
function timing.mean(errors)
  local sum = 0
  for _, seconds in ipairs(errors) do
    sum = sum + seconds
  end
  return sum / #errors
end

---@param errors number[]
---@return integer
function timing.count_perfect(errors)
  local count = 0
  for _, seconds in ipairs(errors) do
    count = count + (is_perfect(seconds) and 1 or 0)
  end
  return count
end

---The error at the plot's top and bottom: a round number that takes in every hit.
---@param errors number[]
---@return number
local function axis_range(errors)
  local range = 2 * defs.rules.main.perfect
  for _, seconds in ipairs(errors) do
    range = math.max(range, math.abs(seconds))
  end
  return (math.floor(range / AXIS_STEP) + 1) * AXIS_STEP
end

---@param width number
---@param reach number Pixels from the middle line to the top and bottom ones.
---@param range number
local function draw_axes(width, reach, range)
  local band = reach * defs.rules.main.perfect / range
  draw.rect(
    AXIS_WIDTH,
    -band,
    width - AXIS_WIDTH,
    2 * band,
    { color = "perfect_band", outline_width = 1, outline_color = "perfect_edge", radius = 6 }
  )
  for side = -1, 1 do
    local y = side * reach
    draw.line(AXIS_WIDTH, y, width, y, { color = "mist", width = 1, alpha = side == 0 and 0.5 or 0.2 })
    draw.text(tr("ms", { ms = math.round(math.abs(side) * range * 1000) }), AXIS_WIDTH - 12, y, {
      color = "mist",
      size = 13,
      align = "right",
      valign = "middle",
    })
  end
  for side, id in pairs({ [-1] = "early", [1] = "late" }) do
    local style = { color = id, size = 12, weight = 700, spacing = 1, align = "right", valign = "middle" }
    draw.text(tr(id), AXIS_WIDTH - 12, side * reach / 2, style)
  end
end

---Plots each hit from left to right, early above the line and late below it.
---@param errors number[]
---@param width number
---@param height number
---@param grown number From 0 to 1: how far the points have moved out from the line.
function timing.plot(errors, width, height, grown)
  local count = math.min(#errors, defs.feel.main.plotted_hits)
  local range, reach = axis_range(errors), height / 2 - 18
  local spacing = (width - AXIS_WIDTH) / (count + 1)
  local radius = math.clamp(spacing * 0.36, 2.5, 7)

  draw.group({ y = height / 2 }, function()
    draw_axes(width, reach, range)
    if count == 0 then
      local style = { color = "white", size = 18, align = "center", valign = "middle" }
      draw.text(tr("no_hits"), (AXIS_WIDTH + width) / 2, -reach * 0.7, style)
    end
    for index = 1, count do
      local seconds = errors[#errors - count + index]
      local x, y, color = AXIS_WIDTH + index * spacing, grown * reach * seconds / range, timing.color(seconds)
      draw.line(x, 0, x, y, { color = color, width = math.min(2, radius / 2), alpha = 0.45 })
      draw.circle(x, y, radius * 1.5, { color = color, blur = radius * 1.5, alpha = 0.4 })
      draw.circle(x, y, radius, { color = color })
    end
  end)
end

return timing
