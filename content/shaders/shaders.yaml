# Lengths are in pixels, and amounts from 0 to 1.
shaders:
  bloom:
    file: bloom.wgsl
    params: {threshold: 0.7, strength: 1, radius: 24}
    margin: radius
    steps: 3
    step_scale: 0.25
  blur:
    file: blur.wgsl
    params: {radius: 8}
    margin: radius
    steps: 2
    step_scale: 0.5
  vignette:
    file: vignette.wgsl
    params: {amount: 0.6, softness: 0.6, color: "#000000"}
  crt:
    file: crt.wgsl
    params: {curve: 0.3, lines: 180, line_darkness: 0.35, fringe: 0.5}
  grade:
    file: grade.wgsl
    params: {brightness: 1, contrast: 1, saturation: 1, tint: "#ffffff", lift: "#000000"}
  outline:
    file: outline.wgsl
    params: {width: 2, color: "#ffffff"}
    margin: width
  dissolve:
    file: dissolve.wgsl
    params: {amount: 0.5, seconds: 0, grain: 8, edge: 0.08, color: "#ffb040"}
