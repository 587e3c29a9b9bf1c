-- Checks the data that one of base's scenes is opened with, since any pack can open one with anything.

local HOOKS = { "input", "tick", "screen", "resume", "leave" }

local opening = {}

---Leaves in `data` only what `read` takes from it.
---@param data table
---@param read fun(data: table): table
local function replace(data, read)
  local sound = read(data)
  setmetatable(data, nil)
  for key in pairs(data) do
    data[key] = nil
  end
  for key, value in pairs(sound) do
    data[key] = value
  end
end

---Makes a scene's handlers run only on sound data.
---@param name string The scene's full name.
---@param handlers Scene
---@param read fun(data: table): table Gives a copy of what the scene needs, or fails.
---@return Scene
function opening.guard(name, handlers, read)
  local function expect_scene()
    if scene.name() ~= name then
      error(("this handler belongs to the scene %s, which `scene.push` opens"):format(name), 3)
    end
  end

  for _, hook in ipairs(HOOKS) do
    local handler = handlers[hook]
    handlers[hook] = handler
      and function(argument)
        expect_scene()
        if not rawget(scene.data(), "refused") then
          return handler(argument)
        end
      end
  end

  local enter = handlers.enter or function(_) end
  function handlers.enter(data)
    expect_scene()
    local is_sound, problem = pcall(replace, data, read)
    if is_sound then
      enter(data)
    elseif system.calling_mod() or #system.mods() == 0 then
      error(("%s cannot open: %s"):format(name, (tostring(problem):gsub("^%S+:%d+: ", ""))), 0)
    else
      -- A run's scene does not remember who opened it. That may have been a mod, for which the game must not stop.
      rawset(data, "refused", true)
      scene.pop()
    end
  end
  return handlers
end

return opening
