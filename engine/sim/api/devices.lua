---@meta
-- The window, and the world outside the game.

---@class GameCard
---@field id string
---@field name string
---@field description string
---@field color string? Its accent colour.
---@field sprite string? Its picture, for `draw.sprite` or a widget.

---@class ModInfo
---@field id string
---@field name string
---@field version string
---@field cosmetic boolean It has no scripts, and changes only words, art or sound.

---The window, and requests for what scripts cannot do themselves.
system = {}

---The size of the logical screen.
---@return number width
---@return number height
function system.size() end

---Closes the game, back to the launcher if it was started from there. A mod may ask only after the player has used
---a widget.
function system.quit() end

---Fills the display, or goes back to a window.
---@param on boolean
function system.set_fullscreen(on) end

---Shows a `sprites` definition as the pointer; false hides the pointer, and nil brings back the system's.
---@param sprite string|false|nil
function system.set_cursor(sprite) end

---Seconds since the game was launched, whatever has been paused. A run's outcome must not depend on it.
---@return number
function system.time() end

---The mods that are loaded, in load order.
---@return ModInfo[]
function system.mods() end

---The id of the mod that the current call comes from, directly or through other packs; nil when there is none. That mod
---is blamed for any error raised now, so a library can use this to limit what each mod may do.
---@return string?
function system.calling_mod() end

---Puts text on the clipboard. Like each request below, it works only within 2 s of the player using a widget.
---@param text string
function system.copy(text) end

---Shows the player an `https://` address, and opens it in the browser if they agree.
---@param url string
function system.open_link(url) end

---Saves a picture of the screen among the player's captures, and tells them where it is.
---@param area? number[] `{ x, y, width, height }`: just this part.
function system.save_picture(area) end

---Lets the player write the game's whole save to a file.
function system.export_save() end

---Lets the player choose an exported save. It is checked, the current one is backed up, and the game starts again.
function system.import_save() end

---Opens the Mods screen, in which the player installs mods and switches them on and off. The game waits meanwhile.
function system.open_mods() end

---@class LanguageInfo
---@field code string Such as `"pt-BR"`.
---@field name string What it calls itself.
---@field right_to_left boolean Whether widgets are mirrored.

---The player's language. Only `draw` and `screen` may ask, so that no rule depends on it. It is nil while a recording of
---Coinop 0.1.0 plays.
---@return LanguageInfo?
function system.language() end

---Lets the player choose the language of all games. The game waits meanwhile.
function system.choose_language() end

---The games that can be played. Only the shipped launcher may ask.
---@return GameCard[]
function system.games() end

---Starts a game. Only the shipped launcher may ask.
---@param id string
function system.launch(id) end

---@class ServerEntry
---@field id integer
---@field name string
---@field score number

---@class ServerSubmission
---@field number integer Counts the submissions since launch.
---@field board string
---@field name string
---@field score number?
---@field seed integer Of its run.
---@field status "sending"|"waiting"|"entered"|"refused" One that waits is tried again, also after a restart.
---@field id integer? The entry, once it is entered.
---@field rank integer?
---@field reason string? Why it was refused, or could not be sent.

---The data of `base:server_changed`. It is empty when no server is set. A run's outcome must not depend on it.
---@class ServerNews
---@field address string?
---@field status? "connecting"|"online"|"offline"
---@field reason string? Why it is out of reach.
---@field boards? table<string, ServerEntry[]> The top ten of each of the game's `boards`.
---@field replaces? table<string, true> The boards that have `local: false`.
---@field submission ServerSubmission? The one whose status changed last.
---@field waiting? { board: string, name: string, score: number }[] Up to ten scores that the server has not taken yet.
---@field edited boolean? The latest run was reloaded, rewound or slowed, so no server would take it.

---The leaderboard server. `base:scores` does all of this for a game. With no server set, nothing is sent.
server = {}

---The ids of the `boards` in the game's manifest.
---@return string[]
function server.boards() end

---Opens Coinop's dialog for the server's address. It works only just after the player has used a widget.
function server.choose() end

---Asks for the boards again, without waiting for the next time that they are due.
function server.refresh() end

---Why one of the manifest's `boards` would not take the latest run, judging by the run alone; nil if it would.
---@param board string
---@return string? reason In English.
---@return ("unfinished"|"not_allowed"|"too_long")? kind
function server.check(board) end

---Sends the latest run, which must be finished, to one of the manifest's `boards`. It does nothing when a mod calls it.
---@param board string
---@param name string
function server.submit(board, name) end

---Fetches an entry's run and shows it in the replay player. It works only just after the player has used a widget.
---@param entry integer Its `id`.
function server.watch(entry) end
