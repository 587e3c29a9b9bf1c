---@meta
-- Buttons, sticks, the pointer and the players.

---The state of the buttons and the pointer, as the current scene has received it.
input = {}

---Whether a button that is bound to an `actions` definition is down.
---@param action string
---@return boolean
function input.held(action) end

---The position of an `axes` definition, from -1 to 1.
---@param axis string
---@return number
function input.axis(axis) end

---Where the pointer is, in logical screen pixels.
---@return number x
---@return number y
function input.pointer() end

---The buttons that an action is bound to.
---@param action string
---@return string[]
function input.buttons(action) end

---Binds an action to other buttons, or with nil to those of its definition.
---@param action string
---@param buttons string[]?
function input.bind(action, buttons) end
