-- Paints a `backgrounds` definition, behind everything else.

local controls = require("internal.controls")

local LAYER = -10
---Pixels past either side at which a drifting picture comes round again.
local OFF_SCREEN = 260

local backdrop = {}

---@param id string
---@param now number
---@param alpha? number
function backdrop.draw(id, now, alpha)
  local lap = system.size() + 2 * OFF_SCREEN
  for _, layer in ipairs(defs.backgrounds[controls.existing("backgrounds", id)].layers) do
    local phase = 2 * math.pi * now / layer.period
    local x = (layer.x + layer.drift * now + OFF_SCREEN) % lap - OFF_SCREEN + layer.sway * math.sin(phase)
    local glow = 1 - layer.shimmer * (1 - math.cos(phase)) / 2
    draw.sprite(layer.sprite, x, layer.y, { layer = LAYER, alpha = (alpha or 1) * glow })
  end
end

---Paints a background, over the one before it while that fades.
---@param id string
---@param fade { from: string, time: number }?
---@param now number
function backdrop.cross_fade(id, fade, now)
  local shown = fade and tween.ease("in_out_quad", (now - fade.time) / defs.feel.main.background_fade) or 1
  if fade and shown < 1 then
    backdrop.draw(fade.from, now)
  end
  backdrop.draw(id, now, shown)
end

return backdrop
