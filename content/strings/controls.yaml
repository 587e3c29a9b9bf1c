strings:
  controls_keys: Keyboard and mouse
  controls_pad: Pad
  controls_unbound: "–"
  controls_reset: Restore Defaults
  controls_were_reset: The defaults are back.
  controls_swapped: "Swapped with {action}."
  controls_hint: Choose a button to change it.
  press_keys: Press a key or a mouse button
  press_pad: Press a button on the pad
  press_wait: "Esc cancels, and so does waiting {seconds} s."
  cancel: Cancel

  # For a key that the player's layout marks otherwise, and for a button with no string below, as in "A" or "F1".
  controls_label: "{name}"
  button_escape: Esc
  button_space: Space
  button_enter: Enter
  button_tab: Tab
  button_backspace: Backspace
  button_up: Up
  button_down: Down
  button_left: Left
  button_right: Right
  button_left_shift: Left Shift
  button_right_shift: Right Shift
  button_left_ctrl: Left Ctrl
  button_right_ctrl: Right Ctrl
  button_left_alt: Left Alt
  button_right_alt: Right Alt
  button_left_super: Left Super
  button_right_super: Right Super
  button_insert: Insert
  button_delete: Delete
  button_home: Home
  button_end: End
  button_page_up: Page Up
  button_page_down: Page Down
  button_caps_lock: Caps Lock
  button_num_lock: Num Lock
  button_scroll_lock: Scroll Lock
  button_print_screen: Print Screen
  button_minus: "-"
  button_equals: "="
  button_left_bracket: "["
  button_right_bracket: "]"
  button_backslash: "\\"
  button_semicolon: ";"
  button_quote: "'"
  button_backquote: "`"
  button_comma: ","
  button_period: "."
  button_slash: /
  button_intl_backslash: "<"
  button_intl_ro: Ro
  button_intl_yen: ¥
  button_numpad_0: Numpad 0
  button_numpad_1: Numpad 1
  button_numpad_2: Numpad 2
  button_numpad_3: Numpad 3
  button_numpad_4: Numpad 4
  button_numpad_5: Numpad 5
  button_numpad_6: Numpad 6
  button_numpad_7: Numpad 7
  button_numpad_8: Numpad 8
  button_numpad_9: Numpad 9
  button_numpad_enter: Numpad Enter
  button_numpad_add: Numpad +
  button_numpad_subtract: Numpad -
  button_numpad_multiply: Numpad *
  button_numpad_divide: Numpad /
  button_numpad_decimal: Numpad .
  button_numpad_equals: Numpad =
  button_numpad_comma: "Numpad ,"
  button_mouse_left: Left Click
  button_mouse_right: Right Click
  button_mouse_middle: Middle Click
  button_mouse_back: Mouse Back
  button_mouse_forward: Mouse Forward
  button_touch: Touch
  button_pad_south: A
  button_pad_east: B
  button_pad_west: X
  button_pad_north: "Y"
  button_pad_up: D-pad Up
  button_pad_down: D-pad Down
  button_pad_left: D-pad Left
  button_pad_right: D-pad Right
  button_pad_left_bumper: LB
  button_pad_right_bumper: RB
  button_pad_left_trigger: LT
  button_pad_right_trigger: RT
  button_pad_left_stick: Left Stick
  button_pad_right_stick: Right Stick
  button_pad_start: Start
  button_pad_select: Select
