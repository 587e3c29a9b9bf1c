themes:
  default:
    extends: "base:default"
    palette:
      surface: "#181240"
      control: "#231b58"
      inset: ink
      border: "#b79cff38"
      muted: "#b3abdf"
