---@meta
-- Rich text, floating words, panels and noise.
--# selene: allow(undefined_variable)

---Text with colours, weights and icons in it. It has either an `id` or `markup`. The tags are `[color=gold]`, `[b]`,
---`[weight=300]` and `[font=pixel]`, each closed as in `[/b]`, and `[icon=coin]`. `[[` is a bracket.
---@class RichText
---@field id? string One of the `strings`, in the player's language. Its tags count if it has `rich: true`.
---@field markup? string Words with tags.
---@field values? table<string, string|number> For each `{name}`. A value is never read as tags.

---@class FloatingOptions
---@field color? string White by default.
---@field size? number 24 by default, or a bitmap font's own size.
---@field weight? integer 800 by default.
---@field font? string A `fonts` definition.
---@field outline_width? number A twelfth of the size by default.
---@field outline_color? string Black by default.
---@field seconds? number How long it shows: 0.8 by default, and at most 10.
---@field rise? number How far up it goes: twice the size by default.
---@field spread? number It drifts sideways by up to this much, so that several do not overlap. 0 by default.
---@field layer? integer 1000 by default.

---Text that rises from a point in the current scene's world, and fades.
---@param text string|number|RichText
---@param x number
---@param y number
---@param options? FloatingOptions
function fx.text(text, x, y, options) end

---@class PanelStyle: PenStyle
---@field color? string Multiplies the picture.
---@field scale? number Multiplies the thickness of its borders.
---@field frame? integer Of a sheet, counted from 0.

---A sprite that fills a rectangle, from its top left corner. Its `borders` keep their thickness.
---@param id string
---@param x number
---@param y number
---@param width number
---@param height number
---@param style? PanelStyle
function draw.panel(id, x, y, width, height, style) end

---@class NoiseOptions
---@field seed? integer 0 by default.
---@field frequency? number Multiplies the coordinates: 1 by default, at which a hill is about 1 wide.
---@field octaves? integer Layers of detail, each twice as fine as the last: from 1, the default, to 16.
---@field gain? number How strong each octave is beside the last, from 0 to 1: 0.5 by default.

---Smooth noise from -1 to 1, along one, two or three coordinates. The options come after the last of them. The same
---arguments always give the same number, and it may be called anywhere.
---@param x number
---@param y? number|NoiseOptions
---@param z? number|NoiseOptions
---@param options? NoiseOptions
---@return number
function random.noise(x, y, z, options) end
