feel:
  main:
    cube_size: 66 # pixels
    tumble: 0.55 # degrees a pixel
    rainbow: [red, yellow, teal, violet, green, blue]
    combo_notes: [0, 2, 4, 7, 9, 12, 9, 12, 14, 16, 12, 9, 7, 4, 2] # semitones: a pentatonic tune
    catch_shake: 3 # pixels
    bomb_shake: 13
    bomb_warning: 0.8 # seconds
    mark_time: 0.85
    banner_time: 1.3
    background_fade: 0.45
    results_delay: 1.2

colors:
  ink: "#14343d"
  haze: "#14343d70"
  paper: "#fff6e4"
  sand: "#ecd9b8"
  slate: "#5d7378"
  coral: "#e8532f"
  flame: "#ffb02e"
  teal: "#19cfc4"
  red: "#ff4557"
  yellow: "#ffcb2b"
  green: "#72d63c"
  blue: "#3d8dff"
  violet: "#b06bff"

emblems:
  diamond: [[0, -4.4, 4.4, 0, 0, 4.4, -4.4, 0]]
  star: [[0, -7, 2, -2.5, 6.7, -2, 3.2, 1.3, 4.2, 6, 0, 3.6, -4.2, 6, -3.2, 1.3, -6.7, -2, -2, -2.5]]
  letter_c: [[5, -6, 5, -3, -1, -3, -2, -2, -2, 2, -1, 3, 5, 3, 5, 6, -2.5, 6, -5, 3.5, -5, -3.5, -2.5, -6]]
  letter_u: [[-5, -6, -2, -6, -2, 2, -1, 3, 1, 3, 2, 2, 2, -6, 5, -6, 5, 3.5, 2.5, 6, -2.5, 6, -5, 3.5]]
  letter_b:
    - [-5, -6, -2, -6, -2, 6, -5, 6]
    - [-4, -6, 2.7, -6, 4.6, -4.1, 4.6, -1.4, 2.2, 1.2, -4, 1.2, -4, -1.3, 1.7, -1.3, 1.7, -3.4, -4, -3.4]
    - [-4, 6, 3.1, 6, 5, 4.1, 5, 1.4, 2.2, -1.2, -4, -1.2, -4, 1.2, 2.1, 1.2, 2.1, 3.4, -4, 3.4]
  letter_e:
    - [-4.7, -6, 4.7, -6, 4.7, -3.3, -1.7, -3.3, -1.7, -1.3, 3.5, -1.3, 3.5, 1.3, -1.7, 1.3, -1.7, 3.3, 4.7, 3.3, 4.7, 6, -4.7, 6]
