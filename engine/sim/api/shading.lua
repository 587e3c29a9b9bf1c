---@meta
--# selene: allow(undefined_variable)
-- Shaders, the ambient colour, and pictures that are drawn into. The pages on [shaders](shaders.md) and
-- [lights](lights.md) have examples.

---@class ShaderChoice
---@field shader string A `shaders` definition.
---@field params? table<string, number|number[]|string> Values in place of the definition's.
---@field pictures? table<string, string> Sprites in place of the definition's.

---Puts shaders, in order, over the current scene and all behind it, under its widgets. What a `main.lua`'s `start` sets
---holds for every scene that has no list of its own, and nil goes back to that. Each pack has its own list.
---@param shaders (string|ShaderChoice)[]?
function fx.set_screen(shaders) end

---Sets the colour of the current scene where no light reaches; white is full daylight. What a `main.lua`'s `start` sets
---holds for every scene that has none of its own, and nil goes back to that.
---@param color string?
function fx.set_ambient(color) end

---Draws into a clear picture, with no camera and (0, 0) at its top left. Gives an id that `draw.sprite` and a group's
---`pictures` take for the rest of this frame.
---@param width number
---@param height number
---@param paint fun()
---@return string
function draw.picture(width, height, paint) end
