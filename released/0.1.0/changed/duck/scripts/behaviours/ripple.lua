-- Grows from nothing and fades over its `lifetime`, with a jolt. Its collider grows with it.

---@type Behaviour
local ripple = {}

function ripple.spawn(entity)
  entity.scale = 0.1
  tween.to(entity, { scale = 1 }, entity.lifetime, { ease = "out_cubic" })
  tween.to(entity, { alpha = 0 }, entity.lifetime, { ease = "in_cubic" })
  fx.shake(defs.feel.main.hurt_shake / 2, 0.2)
end

return ripple
