---@meta
-- Buttons, sticks, the pointer and the players.

---The state of the buttons, the pointer and the players, as the current scene has received it.
input = {}

---Whether a button that is bound to an `actions` definition is down.
---@param action string
---@param player? integer From 1 to 4. Anybody by default.
---@return boolean
function input.held(action, player) end

---The position of an `axes` definition, from -1 to 1.
---@param axis string
---@param player? integer From 1 to 4. By default anybody's buttons, and the stick that is pushed furthest.
---@return number
function input.axis(axis, player) end

---Where the pointer is, in logical screen pixels.
---@return number x
---@return number y
function input.pointer() end

---The buttons that an action is bound to.
---@param action string
---@param player? integer 1 by default.
---@return string[]
function input.buttons(action, player) end

---Binds an action to other buttons, or with nil to those of its definition.
---@param action string
---@param buttons string[]?
---@param player? integer 1 by default.
function input.bind(action, buttons, player) end

---How many can play at once: the `players` of the game's manifest.
---@return integer
function input.max_players() end

---@class PlayerInfo
---@field number integer From 1 to 4.
---@field connected boolean False while the pad that they were playing on is unplugged.
---@field device? "keyboard"|"pad" What they last pressed. A game for one is not told.
---@field pad? integer On a pad, its number.
---@field keys? integer On the keyboard, the player whose keys they use: their own, or 1 if they took the keyboard with `input.join`.

---The players who are in, by rising number.
---@return PlayerInfo[]
function input.players() end

---Gives the device that was pressed last a player of its own, so that the keyboard and the first pad can be two players.
---It does nothing if the game is full, or if player 1 would be left with no device. A `join` event follows.
function input.join() end

---Takes a player out until they next press something. What they hold is released, and a `leave` event follows.
---@param player integer
function input.leave(player) end

---Shakes a player's pad, if they are playing on one.
---@param rumble string A `rumbles` definition.
---@param player? integer Everybody by default.
---@param strength? number From 0 to 1, which is the default.
function input.rumble(rumble, player, strength) end

---Turns all rumble on or off. `base` calls it with the player's setting, and a mod cannot.
---@param on boolean
function input.set_rumbling(on) end
