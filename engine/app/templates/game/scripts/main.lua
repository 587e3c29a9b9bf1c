-- Stars fall. A catch scores, and a miss starts the count again.
-- Keep all that changes in `state` or `save`: they survive a reload, and a local does not.

local sky = require("sky")

local WIDTH, HEIGHT = 1280, 720

---@type Main
local game = {}

function game.start()
  state.score = 0
  state.next_star = 0
  world.spawn("player")
end

function game.tick(dt)
  state.next_star = state.next_star - dt
  if state.next_star <= 0 then
    state.next_star = defs.rules.main.star_interval
    world.spawn("star", { x = math.random(200, WIDTH - 200), y = -30 })
  end
  for _, star in ipairs(world.all("star")) do
    if star.y > HEIGHT then
      world.remove(star)
      sound.play("base:denied")
      fx.shake(6)
      state.score = 0
    end
  end
  save.best = math.max(save.best or 0, state.score)
end

function game.draw(now)
  sky.draw(now)
  draw.text(state.score, WIDTH / 2, 24, { size = 84, weight = 800, align = "center" })
  draw.text("Best " .. (save.best or 0), WIDTH / 2, 124, { align = "center", color = "#c9b8ff" })
  if (save.best or 0) < 3 then
    draw.text("Catch the stars with the mouse or the arrows", WIDTH / 2, 340, { size = 30, align = "center" })
  end
end

return game
