# Teal ink and coral on cream paper, like a travel poster.
themes:
  default:
    extends: "base:default"
    palette:
      background: "#f7c98f"
      background_low: "#d9714a"
      surface: paper
      control: "#f8e7c8"
      inset: "#f1e2c6"
      border: "#14343d38"
      text: ink
      muted: slate
      accent: coral
      on_accent: "#ffffff"
      danger: "#c2263b"
      success: "#0d8a80"
      focus: "#0fb5ab"
      scrim: "#0c2229a8"
      shadow: "#1c0f1450"
    radii: {control: 12, panel: 18}
    shadow: 16

# The leaderboard writes in the medals' colours, which must be darker to be read on paper.
patches:
  - {target: "colors/base:gold", set: {value: "#b57400"}}
  - {target: "colors/base:silver", set: {value: "#5f7685"}}
  - {target: "colors/base:bronze", set: {value: "#a4532a"}}
  - {target: "colors/base:medal_text", set: {value: "#ffffff"}}
