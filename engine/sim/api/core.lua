---@meta
-- What every script can use: its pack's data, the definitions, events and translated text.

---A table for this pack's data. It survives reloads, and lasts until the game closes. It holds only plain data:
---booleans, numbers, strings, entities, definitions, and tables of these.
---@type table<string, any>
state = {}

---A table for the plain data that this pack keeps from one launch to the next. It is written to disk soon after it
---changes, and at exit.
---@type table<string, any>
save = {}

---Every pack's definitions, after patches. Read-only: `defs.KIND["pack:id"]`, or the bare id for this pack's own.
---`pairs(defs.KIND)` gives full ids.
---@type table<string, table<string, any>>
defs = {}

---@class PackInfo
---@field version string
---@field state table<string, any> Read-only.

---The packs that this one depends on, by id. An optional one that is not loaded is nil.
---@type table<string, PackInfo?>
packs = {}

---Emits one of this pack's `events`. Every `on` handler for it runs at once, in load order.
---@param event string
---@param data? any Plain data. Other packs get a copy.
function emit(event, data) end

---An event tells other packs what happened. A hook lets them change it first.
hook = {}

---Passes `data` to every `hooks` handler of one of this pack's `hooks`, in load order, and leaves their changes in it.
---@generic T: table
---@param id string
---@param data T Plain data. Each other pack works on a copy, in which entities and definitions stay themselves.
---@return T? data Nil when a handler cancelled it.
function hook.run(id, data) end

---The text of a `strings` definition, with each `{name}` filled in from `values`. `values.count` picks the plural.
---@param id string
---@param values? table<string, string|number>
---@return string
function tr(id, values) end

---@class InputEvent
---@field type "press"|"release"|"move"|"wheel"|"axis"|"text"|"blur"|"hold"|"join"|"leave"|"disconnect"|"reconnect" `blur`: the window lost focus, so pause. `hold`: the scene is uncovered, and this button is still down. The last four are about a `player`.
---@field player? integer Whose it is, in a game with several `players`. A `blur` is nobody's.
---@field button? string Such as `space`, `a`, `escape`, `mouse_left`, `touch` or `pad_south`.
---@field action? string What the button is bound to: a bare id for this pack's own action, else `pack:id`.
---@field actions? table<string, true> Every action that the button is bound to, named likewise.
---@field device? "keyboard"|"mouse"|"touch"|"pad"
---@field x number The pointer, in logical screen pixels.
---@field y number
---@field time number When it happened, in seconds on the handler's clock. Finer than a tick.
---@field axis? string For `axis`: the stick, such as `pad_left_x`.
---@field value? number For `axis`, from -1 to 1; for `wheel`, notches downwards.
---@field text? string For `text`: what was typed.

---What `scripts/main.lua` returns. During a run, these handlers act on the run's scene, and stop while another scene
---covers it. Outside a run, they act on the topmost scene that is not an `overlay`, and their clock is the time since
---launch. It runs at the top scene's speed.
---@class Main
---@field start? fun() Once, at launch; a reload does not call it again.
---@field migrations? table<string, fun()> Update an old `save`, by version. Each newer one runs before `start`.
---@field reloaded? fun() After each reload: the place to fill in new state.
---@field input? fun(event: InputEvent) Called for each input event, before the tick in which it happened.
---@field tick? fun(dt: number) Each fixed tick, before entities move.
---@field draw? fun(now: number) Each frame; may not change data. `now` is the current time, just after the last tick.
---@field screen? fun(): ui.Widget? Returns widgets to show over the scene's own; may not change data.
---@field notice? fun(): ui.Widget? Returns widgets to show over everything. They take no input. May not change data.
---@field on? table<string, fun(data: any)> Handlers of events, by id.
---@field hooks? table<string, fun(data: any): boolean?> Handlers of hooks, by id. Each changes `data`, or returns false to cancel.
