kinds:
  themes:
    description: >-
      How widgets look and sound. Write `extends: "base:default"` and give only what differs. A game uses its theme
      with the id `default`, or else its first.
    cosmetic: true
    fields:
      palette:
        type: object
        description: The colours of every widget.
        properties:
          background: {type: color, description: The top of an opaque backdrop.}
          background_low: {type: color, description: The bottom of an opaque backdrop.}
          surface: {type: color, description: Panels and dialogs.}
          control: {type: color, description: Secondary buttons and dropdowns.}
          inset: {type: color, description: "What is sunken: text fields, tracks, tab strips and inset panels."}
          border: {type: color, description: The fine line round panels and controls.}
          text: {type: color, description: Ordinary text.}
          muted: {type: color, description: "Captions, placeholders and scrollbars."}
          accent: {type: color, description: "Primary buttons, and whatever is on, filled or selected."}
          on_accent: {type: color, description: Text and ticks on the accent.}
          danger: {type: color, description: Buttons and labels that warn.}
          on_danger: {type: color, description: Text on a danger button.}
          success: {type: color, description: Labels that bring good news.}
          focus: {type: color, description: The ring round the focused widget.}
          scrim: {type: color, description: The see-through sheet behind a dialog.}
          shadow: {type: color, description: Shadows under panels and buttons.}
      font: {ref: fonts, description: The typeface of all text; the built-in one by default.}
      text:
        type: object
        description: The text styles.
        properties:
          display:
            description: A game's name, or one big number.
            type: object
            properties: &text_style
              size: {type: number, minimum: 1, maximum: 512, description: The height of the letters in pixels.}
              weight: {type: integer, minimum: 100, maximum: 900, description: From 100 (thin) to 900 (black).}
              spacing: {type: number, minimum: -100, maximum: 100, description: Pixels added between letters.}
              font: {ref: fonts, description: A typeface in place of the theme's.}
              color: {type: color, description: A colour in place of the palette's.}
            required: [size]
          title: {description: The name of a screen., type: object, properties: *text_style, required: [size]}
          heading: {description: The name of a section., type: object, properties: *text_style, required: [size]}
          body: {description: Labels and fields., type: object, properties: *text_style, required: [size]}
          caption: {description: Small print., type: object, properties: *text_style, required: [size]}
          button: {description: Buttons and tabs., type: object, properties: *text_style, required: [size]}
      spacing:
        type: object
        description: Sizes in pixels, for widgets that give none of their own.
        properties:
          gap:
            type: number
            minimum: 0
            maximum: 512
            description: Between the children of panels, dialogs, grids, lists and buttons.
          padding: {type: number, minimum: 0, maximum: 512, description: Inside a panel's edge.}
          control:
            type: number
            minimum: 8
            maximum: 512
            description: The height of a button or field. Other controls scale with it.
      radii:
        type: object
        description: How round corners are, in pixels.
        properties:
          control: {type: number, minimum: 0, maximum: 512, description: Of buttons and fields.}
          panel: {type: number, minimum: 0, maximum: 512, description: Of panels and dialogs.}
      skins:
        type: object
        description: Sprites that are stretched as [panels](panels.md) behind widgets of each style, in place of shapes.
        properties:
          card: {ref: sprites, description: Panels and dialogs.}
          inset: {ref: sprites, description: Inset panels.}
          highlight: {ref: sprites, description: Highlighted panels.}
          primary: {ref: sprites, description: Primary buttons.}
          secondary: {ref: sprites, description: Ordinary buttons.}
          danger: {ref: sprites, description: Buttons that warn.}
      shadow: {type: number, minimum: 0, maximum: 512, description: How far a panel's shadow spreads in pixels; 0 for none.}
      gloss: {type: number, minimum: 0, maximum: 1, description: How strongly faces are lit from above; 0 for flat colour.}
      ease: {type: number, minimum: 0, maximum: 5, description: Seconds that a widget takes to change its look; 0 for at once.}
      keyboard:
        type: array
        items: {type: string}
        maxItems: 6
        description: The rows of the on-screen keyboard, in lower case. The first 16 characters of each are used.
      sounds:
        type: object
        description: What widgets play. One that is left out is silent.
        properties:
          click: {ref: sounds, description: "A button, tab or option is chosen."}
          hover: {ref: sounds, description: The pointer or the focus moves onto a control.}
          back: {ref: sounds, description: Something is cancelled.}
          toggle: {ref: sounds, description: A toggle is switched.}
          slide: {ref: sounds, description: A slider moves a notch.}
          type: {ref: sounds, description: A text field's text changes.}
          denied: {ref: sounds, description: "A disabled control is clicked, or a text field is full."}
          open: {ref: sounds, description: A dropdown or the on-screen keyboard opens.}

  toast_layouts:
    description: Where toasts show. Only `base:default` is used, so patch that.
    cosmetic: true
    fields:
      place:
        enum: [bottom, bottom_left, bottom_right, top, top_left, top_right]
        default: bottom
        description: The middle or a corner of the edge from which they slide in.
      margin: {type: number, minimum: 0, maximum: 2000, default: 12, description: Pixels between a toast and that edge.}
      max_width:
        type: number
        minimum: 200
        maximum: 4000
        default: 480
        description: A toast's greatest width in pixels. Longer words take more lines.
