# Midnight blue with a coin-gold accent. Sizes are pixels.
themes:
  default:
    palette:
      background: "#1c1d45"
      background_low: "#0c0d22"
      surface: "#22244e"
      control: "#3a3e7a"
      inset: "#131431"
      border: "#ffffff1c"
      text: "#f4f5ff"
      muted: "#a5a9d6"
      accent: "#ffbe3b"
      on_accent: "#2b1a00"
      danger: "#ec4f6b"
      on_danger: "#ffffff"
      success: "#4fdca0"
      focus: "#8fe3ff"
      scrim: "#070818c4"
      shadow: "#03031080"
    text:
      display: {size: 76, weight: 800}
      title: {size: 44, weight: 800}
      heading: {size: 28, weight: 700}
      body: {size: 22, weight: 500}
      caption: {size: 17, weight: 500}
      button: {size: 22, weight: 700}
    spacing: {gap: 12, padding: 24, control: 52}
    radii: {control: 14, panel: 22}
    shadow: 24
    gloss: 0.12
    ease: 0.15 # seconds
    keyboard: ["1234567890", "abcdefghij", "klmnopqrst", "uvwxyz-_.'"]
    sounds:
      click: click
      hover: hover
      back: back
      toggle: toggle
      slide: slide
      type: type
      denied: denied
      open: open

toast_layouts:
  default: {}
