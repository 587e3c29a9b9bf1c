-- Crouches, leaps, lands and crouches again. Configured by `hop`.

---@class duck.Hop: Behaviour
local hop = {}

---@param enemy Entity
function hop.fall(enemy)
  tween.to(
    enemy,
    { y = enemy.y + enemy.hop.height, angle = 0 },
    enemy.hop.time / 2,
    { ease = "in_quad", done = hop.spawn }
  )
end

---@param enemy Entity
function hop.leap(enemy)
  fx.burst("wing_puff", enemy.x, defs.rules.main.ground, { count = 6, direction = -90 })
  tween.to(enemy, { y = enemy.y - enemy.hop.height, angle = 15 }, enemy.hop.time / 2, { done = hop.fall })
end

function hop.spawn(enemy)
  timer.after(enemy.hop.crouch, hop.leap, enemy)
end

return hop
