# A storybook page: cream paper, plum ink and a sunny accent. Sizes are pixels.
colors:
  ink: "#2d2140"
  paper: "#fff8e7"
  sunshine: "#ffc531"

themes:
  default:
    extends: "base:default"
    palette:
      background: "#4fb4f5"
      background_low: "#d9f4ff"
      surface: paper
      control: "#ffffff"
      inset: "#f4e6c6"
      border: "#2d214055"
      text: ink
      muted: "#6f6080"
      accent: sunshine
      on_accent: ink
      danger: "#d92f55"
      success: "#17824a"
      focus: "#7a3ff0"
      scrim: "#2d214070"
      shadow: "#2d214048"
    text:
      title: {size: 40, weight: 900}
      heading: {size: 30, weight: 900}
      body: {size: 22, weight: 600}
      caption: {size: 17, weight: 600}
      button: {size: 22, weight: 800}
    radii: {control: 18, panel: 28}
    shadow: 18
    gloss: 0.08
