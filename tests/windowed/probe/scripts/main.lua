local game = {}

function game.start()
  state.score, state.ticks = 0, 0
  print("started with best " .. (save.best or 0))
end

function game.reloaded()
  print("reloaded with points " .. defs.rules.main.points)
end

function game.tick()
  state.ticks = state.ticks + 1
end

function game.input(event)
  if event.type == "blur" then
    print("blurred")
  elseif event.type ~= "press" then
    return
  elseif event.button == "space" then
    state.score = state.score + defs.rules.main.points
    -- These make the hash depend on when the key went down, and on the seed.
    state.pressed_at, state.luck = event.time, math.random()
    save.best = math.max(save.best or 0, state.score)
    print("score " .. state.score)
  elseif event.button == "mouse_left" then
    print(string.format("click %d %d", math.round(event.x), math.round(event.y)))
  elseif event.button == "q" then
    system.quit()
  end
end

function game.draw()
  draw.background("#0000ff")
  draw.sprite("flag", 640, 360)
end

return game
