function love.conf(config)
  config.window.width, config.window.height = 1280, 720
  config.window.vsync = 0
end
