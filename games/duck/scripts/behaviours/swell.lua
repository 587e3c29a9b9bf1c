-- Grows from nothing and fades over its `lifetime`. Its collider grows with it.

---@type Behaviour
local swell = {}

function swell.spawn(entity)
  entity.scale = 0.1
  tween.to(entity, { scale = 1 }, entity.lifetime, { ease = "out_cubic" })
  tween.to(entity, { alpha = 0 }, entity.lifetime, { ease = "in_cubic" })
end

return swell
