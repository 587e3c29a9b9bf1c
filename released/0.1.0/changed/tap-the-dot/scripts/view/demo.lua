-- The main menu's ring, which plays by itself and never misses. Drawn round the origin.

local dial = require("view.dial")
local dot = require("view.dot")
local marks = require("view.marks")

local demo = {}

---@param colors Palette
---@param now number
function demo.draw(colors, now)
  local angles, beat = defs.feel.main.demo_dots, defs.feel.main.demo_beat
  local hits = math.floor(now / beat)
  local from, to = angles[(hits - 1) % #angles + 1], angles[hits % #angles + 1]
  local t = now / beat - hits
  local bar = math.lerp(from, to, t)
  local last_hit = hits > 0 and { { kind = "hit", time = hits * beat, angle = from, color = colors.dot } }
    or {}

  dial.ring(colors.ring, (marks.flashes(last_hit, now)))
  marks.draw(last_hit, now)
  local x, y = dial.point(to)
  dot.draw(x, y, now, {
    color = colors.dot,
    scale = tween.ease("out_back", t * 4),
    watching = { dial.point(bar) },
    mood = t > 0.7 and "eager" or "calm",
  })
  dial.bar(bar, (to - from) * math.min(t, 0.2), colors.ring)
end

return demo
