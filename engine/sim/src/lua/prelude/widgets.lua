-- The functions of `ui`. A widget remembers which pack made it, since bare ids in it are that pack's.

---@type fun(t: table): table
local freeze = ...

local metatable = { __metatable = false }

---@param kind string
---@param pack integer
---@return fun(props: table?): table
local function maker(kind, pack)
  return function(props)
    if props ~= nil and (type(props) ~= "table" or getmetatable(props) == false) then
      error(("`ui.%s` takes a table of properties and children, as in `ui.%s { ... }`"):format(kind, kind), 2)
    end
    return freeze(setmetatable({ kind, pack, props or {} }, metatable))
  end
end

return maker, metatable
