-- The functions of `ui`. A widget remembers which pack made it, since bare ids in it are that pack's.

---@type fun(t: table): table
local freeze = ...

local metatable = { __metatable = false }

---@type fun(widget: table)?
local inspector = nil

---@param new fun(widget: table)? Is shown each widget as it is made.
local function inspect(new)
  inspector = new
end

---@param kind string
---@param pack integer
---@return fun(props: table?): table
local function maker(kind, pack)
  return function(props)
    if props ~= nil and (type(props) ~= "table" or getmetatable(props) == false) then
      error(("`ui.%s` takes a table of properties and children, as in `ui.%s { ... }`"):format(kind, kind), 2)
    end
    local widget = freeze(setmetatable({ kind, pack, props or {} }, metatable))
    if inspector then
      inspector(widget)
    end
    return widget
  end
end

return maker, metatable, inspect
