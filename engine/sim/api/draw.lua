---@meta
-- Painting, inside a `draw` handler. A colour is `#rrggbb`, `#rrggbbaa` or the id of a `colors` definition.
-- Angles are degrees clockwise, with 0 to the right.

---@class PenStyle
---@field alpha? number Opacity, from 0 to 1.
---@field layer? integer Higher is in front. 0 by default, just over the entities of layer 0.
---@field blend? "normal"|"add"|"multiply"
---@field fixed? boolean True draws in screen coordinates, ignoring the camera.

---@class ShapeStyle: PenStyle
---@field color? string White by default.
---@field to_color? string Makes the fill a gradient from `color`.
---@field gradient? number|"radial" The gradient's direction: 90, downwards, by default.
---@field outline_width? number Width, inside the edge.
---@field outline_color? string
---@field blur? number How far the edge fades either side, for glows and shadows.
---@field angle? number Turns it about its centre.
---@field radius? number Rounds a rectangle's corners.
---@field width? number Thickness of a line or arc: 2 by default.
---@field round? boolean Rounds the ends of an arc.
---@field points? integer Of a star: 5 by default.
---@field inner? number A star's inner radius as a share of its outer one: 0.5 by default. 0 makes a regular polygon.

---@class SpriteStyle: PenStyle
---@field color? string Multiplies the picture.
---@field angle? number
---@field scale? number
---@field width? number With only one of `width` and `height`, the picture keeps its shape.
---@field height? number
---@field frame? integer Of a sheet, counted from 0.
---@field flip_x? boolean
---@field flip_y? boolean
---@field flash? number How far towards white, from 0 to 1.

---@class TextStyle: PenStyle
---@field color? string
---@field size? number 24 by default, or a bitmap font's own size.
---@field weight? integer From 100 to 900.
---@field font? string A `fonts` definition.
---@field spacing? number Added between letters.
---@field align? "left"|"center"|"right" Which side of the text lies at `x`.
---@field valign? "top"|"middle"|"bottom" Which side of the text lies at `y`.
---@field wrap? number Lines break to stay within this width.
---@field reveal? number The share of its letters that show, from 0 to 1. Each lies where it will in the whole text.
---@field outline_width? number Width, outside the letters.
---@field outline_color? string

---@class GroupStyle: PenStyle
---@field x? number Where the group's origin lies.
---@field y? number
---@field scale? number
---@field angle? number
---@field clip? number[] `{ x, y, width, height }` on the screen.
---@field shader? string A `shaders` definition, which colours all that the group draws.
---@field params? table<string, number|number[]|string> Values in place of the shader's own.
---@field pictures? table<string, string> Sprites, or what `draw.picture` gave, in place of the shader's own.
---@field mask? fun() The group shows only where what this draws is opaque.
---@field invert_mask? boolean Shows it everywhere else.
---@field area? number[] `{ x, y, width, height }` in the group: all that its shader or mask covers. The screen by default.

---Shapes, pictures and text.
draw = {}

---Fills the screen, behind everything in the scene.
---@param color string
---@param to_color? string Makes it a gradient downwards.
function draw.background(color, to_color) end

---A rectangle, from its top left corner.
---@param x number
---@param y number
---@param width number
---@param height number
---@param style? ShapeStyle
function draw.rect(x, y, width, height, style) end

---A disc.
---@param x number
---@param y number
---@param radius number
---@param style? ShapeStyle
function draw.circle(x, y, radius, style) end

---An ellipse, from its centre.
---@param x number
---@param y number
---@param radius_x number
---@param radius_y number
---@param style? ShapeStyle
function draw.ellipse(x, y, radius_x, radius_y, style) end

---A band along a circle, between two angles. From 0 to 360 is a ring.
---@param x number
---@param y number
---@param radius number To the middle of the band.
---@param from number
---@param to number
---@param style? ShapeStyle
function draw.arc(x, y, radius, from, to, style) end

---A star or a regular polygon.
---@param x number
---@param y number
---@param radius number
---@param style? ShapeStyle
function draw.star(x, y, radius, style) end

---A line with round ends.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param style? ShapeStyle
function draw.line(x1, y1, x2, y2, style) end

---A polygon of one colour that does not cross itself.
---@param points number[] `{ x1, y1, x2, y2, ... }`
---@param style? ShapeStyle
function draw.polygon(points, style) end

---A `sprites` definition, from its centre.
---@param id string
---@param x number
---@param y number
---@param style? SpriteStyle
function draw.sprite(id, x, y, style) end

---Text.
---@param text string|number|RichText
---@param x number
---@param y number
---@param style? TextStyle
function draw.text(text, x, y, style) end

---The size that text would have.
---@param text string|number|RichText
---@param style? TextStyle
---@return number width
---@return number height
function draw.measure(text, style) end

---Moves, scales, turns, fades or clips all that `paint` draws.
---@param style GroupStyle
---@param paint fun()
function draw.group(style, paint) end

---The colour `t` of the way from one to another. It may be called anywhere.
---@param from string
---@param to string
---@param t number
---@return string
function draw.mix(from, to, t) end

---@class BurstOptions
---@field color? string
---@field direction? number Degrees.
---@field count? integer
---@field scale? number

---Effects that never change what happens. Start them from `tick`, `input` and the like, not from `draw`.
fx = {}

---A burst of a `particles` definition, in the current scene.
---@param id string
---@param x number
---@param y number
---@param options? BurstOptions
function fx.burst(id, x, y, options) end

---Shakes the camera, unless shaking is turned off.
---@param strength number Pixels.
---@param seconds? number 0.3 by default.
function fx.shake(strength, seconds) end

---Turns shaking on or off for the whole game.
---@param on boolean
function fx.set_shaking(on) end
