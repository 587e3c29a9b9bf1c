-- The definitions do it all.

local horde = require("horde")

local SORTS = { "native_imp", "native_bat", "native_slime", "native_skull", "native_ogre" }

---@type Scene
local native = {}

function native.enter()
  horde.start(SORTS)
end

function native.tick(dt)
  horde.tick(SORTS, dt)
end

return native
