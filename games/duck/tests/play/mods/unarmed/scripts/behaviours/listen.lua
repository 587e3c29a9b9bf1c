-- Notes what Duck tells the pilot's parts.

local listen = {}

function listen.action_pressed(duck, action)
  duck.last_action = action
end

function listen.before_tick(duck, dt)
  duck.seconds = (duck.seconds or 0) + dt
end

return listen
