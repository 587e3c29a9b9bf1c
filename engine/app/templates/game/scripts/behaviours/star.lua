-- Scores when the player catches it.

---@type Behaviour
local behaviour = {}

function behaviour.collide(star, player)
  state.score = state.score + 1
  sound.play("base:coin", { pitch = 1 + state.score % 8 / 12 })
  fx.burst("sparkle", star.x, star.y, { color = star.color })
  player.scale = 1.2
  tween.to(player, { scale = 1 }, 0.3, { ease = "out_back" })
  world.remove(star)
end

return behaviour
