themes:
  default:
    extends: "base:default"
    palette:
      surface: "#14143c"
      control: "#272a68"
      inset: "#0a0b2a"
      border: "#8fa4ff38"
      text: white
      muted: mist
      accent: "#35e0ff"
      on_accent: ink
      danger: hurt
      focus: "#ffffff"
      scrim: "#04051ac8"
