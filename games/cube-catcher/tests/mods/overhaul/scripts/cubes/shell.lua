-- Takes two clicks.

local shell = {}

function shell.catch(catch)
  if not catch.entity.is_cracked then
    catch.entity.is_cracked = true
    return false
  end
end

return shell
