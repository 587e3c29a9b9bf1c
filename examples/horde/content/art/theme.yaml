colors:
  ink: "#14101f"
  slate: "#4a5270"
  stone: "#8088a8"
  mist: "#b0b6cc"
  bone: "#e8e4d8"
  gold: "#ffd45e"
  red: "#e0485a"
  lime: "#8fd14f"
  ice: "#6fe3f0"

# Both fonts have their outline in the picture, so each letter overlaps the next by a pixel.
fonts:
  letters:
    file: letters.png
    cell: [7, 11]
    characters: |
      ABCDEFGHIJKLMNOPQRSTUVWXYZ
      abcdefghijklmnopqrstuvwxyz
      0123456789.,:!?'-+/%()>
    widths:
      "ABCDEFGHJKMNOPQRSTUVWXYZmvw0123456789?+%": 6
      "Labcdeghknopqrsuxyz": 5
      "Ift-/>": 4
      "jl,() ": 3
      "i.:!'": 2
  digits: {file: digits.png, cell: [5, 7], characters: "0123456789", widths: {"0123456789": 4}}

sprites:
  panel: {file: panel.png, borders: 3}
  button: {file: button.png, sheet: {columns: 2}, borders: 3}
  main_button: {file: main_button.png, sheet: {columns: 2}, borders: 3}

# Widgets are laid out at twice the game's size, so a size of 22 shows the font as it was drawn.
themes:
  default:
    extends: "base:default"
    font: letters
    skins: {card: panel, primary: main_button, secondary: button}
    palette:
      background: "#182630"
      background_low: ink
      surface: "#182630"
      control: "#373d4d"
      inset: ink
      border: slate
      text: bone
      muted: mist
      accent: red
      on_accent: bone
      success: lime
      focus: gold
      scrim: "#14101fb0"
    text:
      display: {size: 132, spacing: 0, color: gold}
      title: {size: 66, spacing: 0}
      heading: {size: 44, spacing: 0}
      body: {size: 22, spacing: 0}
      caption: {size: 22, spacing: 0}
      button: {size: 28, spacing: 0}
    radii: {control: 2, panel: 2}
    shadow: 0
    gloss: 0
