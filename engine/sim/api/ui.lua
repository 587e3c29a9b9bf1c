---@meta

---Widgets. A screen is a function that returns a tree of these, and is called again whenever it may have changed.
---A widget's children are the array part of its table: `ui.column{ gap = 16, ui.label{ text = "Hi" } }`.
---Controls keep no value of their own: each shows its `value`, and reports a new one to `on_change`.
---In a game smaller than 1280 by 720, widgets are laid out at that size and shrunk to fit.
ui = {}

---A piece of a screen, made by one of the functions of `ui`.
---@class ui.Widget

---Pixels, or a share of the parent such as `"50%"`.
---@alias ui.Length number|string

---Pixels on every side, `{vertical, horizontal}` or `{top, right, bottom, left}`.
---@alias ui.Sides number|number[]

---@alias ui.Align "start"|"center"|"end"|"stretch"

---@alias ui.Justify "start"|"center"|"end"|"space_between"|"space_around"|"space_evenly"

---One choice of a dropdown or of tabs. A bare string or number is both text and value.
---@class ui.Option
---@field text string|number What the player reads.
---@field value? any What `on_change` receives; the text by default.
---@field color? string A swatch beside the text.

---What every widget takes.
---@class ui.Props
---@field id? string|number Names the widget for `click`, and lets it keep focus and scrolling when it moves in the tree.
---@field width? ui.Length As wide as its content by default.
---@field height? ui.Length As tall as its content by default.
---@field min_width? ui.Length Never narrower than this.
---@field max_width? ui.Length Never wider than this.
---@field min_height? ui.Length Never shorter than this.
---@field max_height? ui.Length Never taller than this.
---@field grow? number Its share of the free room along its row or column.
---@field align_self? ui.Align Overrides the parent's `align`.
---@field padding? ui.Sides Room inside its edge.
---@field margin? ui.Sides Room outside its edge.
---@field left? ui.Length Takes it out of the flow and places it this far from the parent's left edge.
---@field top? ui.Length The same, from the top edge.
---@field right? ui.Length The same, from the right edge.
---@field bottom? ui.Length The same, from the bottom edge.
---@field background? string A colour behind it; for a panel or a control, the colour of its face. It tints a skin.
---@field skin? string The id of a sprite, stretched behind it by its `borders` in place of its face.
---@field radius? number How round its corners are, in pixels.
---@field border_color? string The colour of a line inside its edge.
---@field border_width? number That line's width in pixels.
---@field alpha? number Its opacity and its children's, from 0 to 1.
---@field enabled? boolean False dims it and its children, and refuses their input.
---@field focus? boolean True gives it the focus when it appears.
---@field focusable? boolean False makes keys and pads pass over it and its children.
---@field mirror? boolean False keeps it and its children the same way round in a right-to-left language, until one has true.
---@field on_hover? fun(over: boolean) Called when the pointer or the focus moves onto it, and off it.

---What every widget with children takes. A child that is `false` is left out, and a list of children is spliced in.
---@class ui.ContainerProps: ui.Props
---@field [integer] ui.Widget|ui.Widget[]|false
---@field gap? number Pixels between children.
---@field align? ui.Align Where children sit across the flow: `"center"` in a row or button, `"stretch"` elsewhere.
---@field justify? ui.Justify Where children sit along the flow.
---@field backdrop? "opaque"|"scrim" Paints the theme's background, or its see-through scrim, and takes the pointer.
---@field on_cancel? fun() Called for Esc or a pad's back button; the one nearest the focus wins.

---@class ui.ColumnProps: ui.ContainerProps

---Lays its children out from top to bottom.
---@param props ui.ColumnProps
---@return ui.Widget
function ui.column(props) end

---@class ui.RowProps: ui.ContainerProps
---@field wrap? boolean Starts a new line when the children do not fit.

---Lays its children out from left to right.
---@param props ui.RowProps
---@return ui.Widget
function ui.row(props) end

---@class ui.StackProps: ui.ContainerProps

---Lays its children over each other, the last on top; `align` places them across and `justify` down.
---@param props ui.StackProps
---@return ui.Widget
function ui.stack(props) end

---@class ui.PanelProps: ui.ContainerProps
---@field style? "card"|"inset"|"highlight" Raised (the default), sunken, or edged with the accent.

---A column on a themed card, which takes the pointer.
---@param props ui.PanelProps
---@return ui.Widget
function ui.panel(props) end

---@class ui.GridProps: ui.ContainerProps
---@field columns? integer How many equal columns; 2 by default.

---Lays its children out in equal columns, row by row.
---@param props ui.GridProps
---@return ui.Widget
function ui.grid(props) end

---@class ui.ScrollProps: ui.ContainerProps
---@field horizontal? boolean Makes it a row that scrolls sideways.

---A column that scrolls by wheel, drag and scrollbar when it does not fit, and follows the focus. A line with an arrow
---marks each end beyond which there is more.
---@param props ui.ScrollProps
---@return ui.Widget
function ui.scroll(props) end

---@class ui.DialogProps: ui.ContainerProps

---A card in the middle of the screen, wherever it is in the tree; nothing under it gets input.
---@param props ui.DialogProps
---@return ui.Widget
function ui.dialog(props) end

---@class ui.SpacerProps: ui.Props

---Empty room: all that is free, unless it has a `width` or `height`.
---@param props? ui.SpacerProps
---@return ui.Widget
function ui.spacer(props) end

---@class ui.LabelProps: ui.Props
---@field text? string|number|RichText What it says.
---@field reveal? number The share of its letters that show, from 0 to 1. It takes the room of them all.
---@field style? "display"|"title"|"heading"|"body"|"caption" One of the theme's text styles; `"body"` by default.
---@field tone? "normal"|"muted"|"accent"|"success"|"danger" One of the theme's colours.
---@field color? string Any other colour.
---@field size? number The height of the letters in pixels.
---@field weight? integer From 100 (thin) to 900 (black).
---@field spacing? number Pixels added between letters.
---@field align? "left"|"center"|"right" Where the text sits in the label's box.
---@field wrap? boolean Breaks lines to fit the width.
---@field outline_color? string An outline round the letters, for text over a busy picture.
---@field outline_width? number That outline's width in pixels; 2 by default.

---Text, cut short with an ellipsis when it does not fit.
---@param props ui.LabelProps
---@return ui.Widget
function ui.label(props) end

---@class ui.ImageProps: ui.Props
---@field sprite string The id of a sprite.
---@field color? string A tint.
---@field tone? "normal"|"muted"|"accent"|"success"|"danger" Tints a white icon with one of the theme's colours instead.

---A sprite, scaled to fit its box without changing shape.
---@param props ui.ImageProps
---@return ui.Widget
function ui.image(props) end

---@class ui.ButtonProps: ui.ContainerProps
---@field text? string|number|RichText What it says.
---@field sprite? string The id of a sprite, shown before the text and tinted like it. For its own colours, use a child image.
---@field style? "primary"|"secondary"|"quiet"|"danger" How much it stands out; `"secondary"` by default.
---@field size? "small"|"medium"|"large" Its height and text size; `"medium"` by default.
---@field color? string The colour of its text.
---@field selected? boolean Marks it as the chosen one of a group.
---@field silent? boolean True leaves out the theme's click, for a handler that plays its own sound.
---@field value? any Plain data for `on_click`.
---@field on_click? fun(value: any) Called when it is clicked, or accepted by key or pad.

---A button: a row of its icon, its text and its children.
---@param props ui.ButtonProps
---@return ui.Widget
function ui.button(props) end

---@class ui.ToggleProps: ui.Props
---@field text? string|number What it switches.
---@field style? "switch"|"checkbox" A switch after the text (the default), or a box before it.
---@field value? boolean Whether it is on.
---@field on_change? fun(value: boolean) Called with the opposite value.

---Switches something on and off.
---@param props ui.ToggleProps
---@return ui.Widget
function ui.toggle(props) end

---@class ui.SliderProps: ui.Props
---@field value? number Where the knob is.
---@field min? number The value at the far left; 0 by default.
---@field max? number The value at the far right; 1 by default.
---@field step? number Values snap to multiples of this from `min`. Without it a key moves a twentieth of the way.
---@field color? string The colour of the filled part.
---@field on_change? fun(value: number) Called as the knob moves.

---Picks a number from a range.
---@param props ui.SliderProps
---@return ui.Widget
function ui.slider(props) end

---@class ui.DropdownProps: ui.Props
---@field options (ui.Option|string|number)[] The choices.
---@field value? any The chosen option's value.
---@field placeholder? string Shown while no option is chosen.
---@field on_change? fun(value: any) Called with another option's value.

---Picks one option from a list that opens over the screen.
---@param props ui.DropdownProps
---@return ui.Widget
function ui.dropdown(props) end

---@class ui.TextFieldProps: ui.Props
---@field value? string The text.
---@field placeholder? string Shown while the text is empty.
---@field max_length? integer The most characters that can be typed; 256 by default.
---@field on_change? fun(value: string) Called after each edit.
---@field on_submit? fun(value: string) Called for Enter, and for the on-screen keyboard's tick.

---One line of text to edit, with an on-screen keyboard for pads and touch.
---@param props ui.TextFieldProps
---@return ui.Widget
function ui.text_field(props) end

---@class ui.TabsProps: ui.Props
---@field options (ui.Option|string|number)[] The tabs.
---@field value? any The chosen tab's value.
---@field on_change? fun(value: any) Called with another tab's value.

---A strip of tabs; the screen shows the page that goes with `value`.
---@param props ui.TabsProps
---@return ui.Widget
function ui.tabs(props) end

---@class ui.ProgressProps: ui.Props
---@field value? number How much is done.
---@field max? number The value of a full bar; 1 by default.
---@field color? string The colour of the filled part.

---A bar that fills from the left.
---@param props ui.ProgressProps
---@return ui.Widget
function ui.progress(props) end

---@class ui.CanvasProps: ui.Props
---@field draw fun(width: number, height: number) Called each frame, with the origin at its top left; may not write.

---A box that the game paints itself.
---@param props ui.CanvasProps
---@return ui.Widget
function ui.canvas(props) end
