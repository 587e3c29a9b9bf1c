-- The player's coins.

local check = require("internal.check")
local saved = require("internal.saved")

local wallet = {}

---@param coins number
local function check_coins(coins)
  if not check.is_finite(coins) or coins < 0 or coins % 1 ~= 0 then
    error(("coins are whole numbers from 0 up, not %s"):format(check.describe(coins)), 3)
  end
end

---How many coins the player has.
---@return integer
function wallet.coins()
  return math.max(0, math.floor(saved.number(save.coins)))
end

---Gives the player coins.
---@param coins integer
function wallet.add(coins)
  check_coins(coins)
  save.coins = saved.number(wallet.coins() + coins)
end

---Takes coins, if there are enough.
---@param coins integer
---@return boolean paid
function wallet.spend(coins)
  check_coins(coins)
  if coins > wallet.coins() then
    return false
  end
  save.coins = wallet.coins() - coins
  return true
end

return wallet
