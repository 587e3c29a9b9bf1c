-- Fades in and out, to catch the eye.

local HALF_A_BEAT = 0.17

---@type Behaviour
local pulse = {}

function pulse.spawn(entity)
  tween.to(entity, { alpha = 0.65 }, HALF_A_BEAT, { loop = "yoyo" })
end

return pulse
