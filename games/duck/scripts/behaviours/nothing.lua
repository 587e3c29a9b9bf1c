-- Name this under a duck's `pilot_parts` to leave that part out.

---@type PilotBehaviour
local nothing = {}

return nothing
