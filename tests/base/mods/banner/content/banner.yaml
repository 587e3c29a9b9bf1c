patches:
  - target: "toast_layouts/base:default"
    set: {place: top_right, margin: 40, max_width: 300}
