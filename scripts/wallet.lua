-- The player's coins.

local wallet = {}

---@param coins number
local function check(coins)
  if type(coins) ~= "number" or coins < 0 or coins % 1 ~= 0 then
    error(("coins are whole numbers from 0 up, not %s"):format(tostring(coins)), 3)
  end
end

---How many coins the player has.
---@return integer
function wallet.coins()
  return save.coins or 0
end

---Gives the player coins.
---@param coins integer
function wallet.add(coins)
  check(coins)
  save.coins = wallet.coins() + coins
end

---Takes coins, if there are enough.
---@param coins integer
---@return boolean paid
function wallet.spend(coins)
  check(coins)
  if coins > wallet.coins() then
    return false
  end
  save.coins = wallet.coins() - coins
  return true
end

return wallet
