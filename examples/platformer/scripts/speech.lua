-- The owl's speech: the camera moves in, and each line appears letter by letter and waits for a press.

local speech = {}

local LINE_SECONDS = 1.2
local CAMERA_SECONDS = 0.4

---@param owl Entity
function speech.begin(owl)
  local data = scene.data()
  data.line = { shown = 0 }
  data.speech = sequence.play({
    { tween = camera, to = { x = owl.x - 8, y = owl.y - 8, zoom = 2 }, seconds = CAMERA_SECONDS },
    { call = speech.say, data = "owl_greets" },
    { tween = data.line, to = { shown = 1 }, seconds = LINE_SECONDS, ease = "linear" },
    { wait_for = "jump" },
    { call = speech.say, data = "owl_advises" },
    { tween = data.line, to = { shown = 1 }, seconds = LINE_SECONDS, ease = "linear" },
    { wait_for = "jump" },
    { call = speech.say },
    { tween = camera, to = { x = camera.get().x, y = camera.get().y, zoom = 1 }, seconds = CAMERA_SECONDS },
  })
end

---@param id string? One of the `strings`, or nil for silence.
function speech.say(id)
  local line = scene.data().line
  line.id, line.shown = id, 0
  if id then
    sound.play("hoot")
  end
end

---@return boolean
function speech.is_playing()
  return sequence.playing(scene.data().speech)
end

function speech.skip()
  sequence.skip(scene.data().speech)
end

function speech.draw()
  local line = scene.data().line
  if line and line.id then
    draw.group({ fixed = true, layer = 10 }, function()
      draw.panel("frame", 16, 126, 288, 48)
      draw.text({ id = line.id }, 26, 132, { size = 11, color = "cream", wrap = 268, reveal = line.shown })
      draw.text("Jump: next    Swipe: skip", 296, 161, { size = 7, color = "gold", align = "right" })
    end)
  end
end

return speech
