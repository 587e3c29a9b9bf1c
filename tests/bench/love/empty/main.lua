-- An empty window at the frame rate given, which prints when it hears each press.

function love.run()
  local period = 1 / tonumber(love.arg.parseGameArguments(arg)[1])
  local due = love.timer.getTime()
  return function()
    love.event.pump()
    for name in love.event.poll() do
      if name == "keypressed" then
        print("at " .. love.timer.getTime())
        io.flush()
      end
    end
    love.graphics.clear(0, 0, 1)
    love.graphics.present()
    local now = love.timer.getTime()
    due = math.max(due + period, now)
    love.timer.sleep(due - now)
  end
end
