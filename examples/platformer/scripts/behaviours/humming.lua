-- Hums for as long as the entity lasts, and from where it is.

local humming = {}

---@param entity Entity
function humming.spawn(entity)
  sound.play("hum", { loop = true, entity = entity, range = 260 })
end

return humming
