---@meta
-- What every script starts with: its data, the definitions, events and words.

---This pack's plain data. It lasts until the game closes, and survives reloads.
---@type table<string, any>
state = {}

---This pack's plain data on disk. It is written soon after it changes, and at exit.
---@type table<string, any>
save = {}

---The merged definitions, read-only: `defs.KIND["pack:id"]`, or the bare id for this pack's own.
---`pairs(defs.KIND)` gives full ids.
---@type table<string, table<string, any>>
defs = {}

---@class PackInfo
---@field version string
---@field state table<string, any> Read-only.

---This pack's dependencies by id; nil when one is absent.
---@type table<string, PackInfo?>
packs = {}

---Announces one of this pack's `events`. Every `on` handler for it runs at once, in load order.
---@param event string
---@param data? any Plain data. Other packs get a copy.
function emit(event, data) end

---The text of a `strings` definition, with each `{name}` filled in from `values`. `values.count` picks the plural.
---@param id string
---@param values? table<string, string|number>
---@return string
function tr(id, values) end

---@class InputEvent
---@field type "press"|"release"|"move"|"wheel"|"axis"|"text"|"blur" `blur` is a loss of focus: the time to pause.
---@field button? string Such as `space`, `a`, `escape`, `mouse_left`, `touch` or `pad_south`.
---@field action? string What the button is bound to: a bare id for this pack's own action, else `pack:id`.
---@field actions? table<string, true> Likewise, every action: for a button that is bound to several.
---@field device? "keyboard"|"mouse"|"touch"|"pad"
---@field x number The pointer, in logical screen pixels.
---@field y number
---@field time number Seconds on the receiver's clock, finer than a tick.
---@field axis? string For `axis`: the stick, such as `pad_left_x`.
---@field value? number For `axis`, from -1 to 1; for `wheel`, notches downwards.
---@field text? string For `text`: what was typed.

---What `scripts/main.lua` returns. During a run these handlers belong to the run's scene, and stop while it is
---covered. Otherwise they belong to the topmost scene that is no overlay, and keep the time since launch.
---@class Main
---@field start? fun() Once, at launch; a reload does not call it again.
---@field migrations? table<string, fun()> By version. Before `start`, each that is newer than `save` brings it up to date.
---@field reloaded? fun() After each reload: the place to fill in new state.
---@field input? fun(event: InputEvent) Before the tick in which the event falls.
---@field tick? fun(dt: number) Each fixed tick, before entities move.
---@field draw? fun(now: number) Each frame; only reads. `now` is the present time, which is ahead of the last tick.
---@field screen? fun(): ui.Widget? Widgets over the scene's own; only reads.
---@field notice? fun(): ui.Widget? Widgets over every scene and dialog, which take no input; only reads.
---@field on? table<string, fun(data: any)> Handlers of events, by id.
