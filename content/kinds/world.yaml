kinds:
  sprites:
    description: >-
      A picture, a sheet of frames, or an Aseprite file. Its pixels are cosmetic, and never change the result of a game.
    cosmetic: true
    shorthand: file
    fields:
      file: {asset: [svg, png, jpg, jpeg, webp, aseprite, ase], description: The picture.}
      size:
        type: [number, array]
        items: {type: number, minimum: 0}
        minItems: 2
        maxItems: 2
        minimum: 0
        description: >-
          How large one frame is drawn, in pixels: `[width, height]`, or one number for the longer side.
          The file's own size when left out.
      sheet:
        type: object
        description: Cuts the picture into a grid of frames, numbered from 0 along the rows.
        properties:
          columns: {type: integer, minimum: 1, maximum: 255, default: 1, description: Frames across.}
          rows: {type: integer, minimum: 1, maximum: 255, default: 1, description: Frames down.}
          margin: {type: integer, minimum: 0, maximum: 8192, default: 0, description: Pixels between the picture's edge and the frames.}
          spacing: {type: integer, minimum: 0, maximum: 8192, default: 0, description: Pixels between one frame and the next.}
          frame:
            type: array
            items: {type: integer, minimum: 1, maximum: 8192}
            minItems: 2
            maxItems: 2
            description: "One frame's `[width, height]` in pixels, for a picture that has room left over."
      animations:
        type: object
        description: Sequences of frames, by name. An Aseprite file's tags are among them without being listed.
        additionalProperties:
          type: object
          properties:
            frames:
              type: array
              items: {type: integer, minimum: 0}
              minItems: 1
              description: The frames to show, in order. Leave them out to change only whether a tag loops.
            fps: {type: number, minimum: 0, default: 12, description: Frames a second.}
            loop: {type: boolean, default: true, description: "Starts again at the end, or else stays on the last frame."}
      origin:
        type: array
        items: {type: number}
        minItems: 2
        maxItems: 2
        default: [0.5, 0.5]
        description: >-
          The point of the frame that lies at an entity's position, and that it turns about:
          `[0, 0]` is the top left and `[1, 1]` the bottom right.
      borders:
        type: [integer, array]
        items: {type: integer, minimum: 0, maximum: 8192}
        minItems: 2
        maxItems: 4
        minimum: 0
        maximum: 8192
        description: >-
          The edges that do not stretch when it is a [panel](panels.md), in the picture's own pixels: one number,
          `[vertical, horizontal]` or `[top, right, bottom, left]`.
      cosmetic:
        type: boolean
        description: >-
          With `false`, rules can see and hear its frames, and its animations are part of the fingerprint. It is false
          for an Aseprite file, and true for any other.
    required: [file]

  particles:
    description: >-
      A spray of short-lived specks, for a burst or an entity's emitter. Particles never change the result of a game.
      Where a field takes `[least, most]`, each particle gets a random value between the two.
    cosmetic: true
    fields:
      shape:
        type: string
        enum: [circle, square, star, ring, spark]
        default: circle
        description: What a particle looks like without a sprite. A spark is a streak along its motion.
      sprite: {ref: sprites, description: A picture to draw in place of the shape.}
      animation: {type: string, description: "An animation of the sprite, played from each particle's birth."}
      count: {type: integer, minimum: 0, default: 16, description: Particles in one burst.}
      speed:
        type: [number, array]
        items: {type: number}
        minItems: 2
        maxItems: 2
        default: [60, 240]
        description: Starting speed in pixels a second, or `[least, most]`.
      direction: {type: number, default: 0, description: "The middle of the spray, in degrees clockwise from the right."}
      spread: {type: number, minimum: 0, maximum: 360, default: 360, description: "The width of the spray, in degrees."}
      radius: {type: number, minimum: 0, default: 0, description: Particles start anywhere within this many pixels.}
      life:
        type: [number, array]
        items: {type: number, minimum: 0}
        minItems: 2
        maxItems: 2
        minimum: 0
        default: [0.3, 0.6]
        description: Seconds that a particle lasts, or `[least, most]`.
      gravity:
        type: [number, array]
        items: {type: number}
        minItems: 2
        maxItems: 2
        default: 0
        description: "Pixels a second squared: one number pulls down, and `[x, y]` any way."
      drag: {type: number, minimum: 0, default: 0, description: "How fast speed is lost: at 1, about two thirds of it each second."}
      spin:
        type: [number, array]
        items: {type: number}
        minItems: 2
        maxItems: 2
        default: 0
        description: Degrees a second clockwise, or `[least, most]`. A particle that spins starts at a random angle.
      size:
        type: [number, array]
        items: {type: number, minimum: 0}
        minItems: 2
        maxItems: 2
        minimum: 0
        default: 8
        description: Pixels across, or `[least, most]`.
      scales:
        type: array
        items: {type: number, minimum: 0}
        minItems: 1
        default: [1, 0]
        description: Multiplies the size, passing evenly through these values from birth to death.
      alphas:
        type: array
        items: {type: number, minimum: 0, maximum: 1}
        minItems: 1
        default: [1]
        description: Opacity, passing evenly through these values from birth to death.
      colors:
        type: array
        items: {type: color}
        minItems: 1
        default: ["#ffffff"]
        description: The colour, passing evenly through these from birth to death.
      palette:
        type: array
        items: {type: color}
        description: Each particle is tinted by one of these, picked at random.
      blend: &blend
        type: string
        enum: [normal, add, multiply]
        default: normal
        description: "How it mixes with what lies behind: `add` glows, and `multiply` darkens."
      layer: {type: integer, default: 0, description: "Higher layers are drawn in front. Within a layer, particles cover entities."}

  shaders:
    description: >-
      A WGSL function that colours each pixel of an entity, a drawn group or the screen. See [Shaders](shaders.md).
    cosmetic: true
    shorthand: file
    fields:
      file: {asset: [wgsl], description: "Its text, which has `fn shade(pixel: Pixel) -> vec4f`."}
      params:
        type: object
        description: "The values that it reads as `params.NAME`: each a number, a list of two to four, or a colour."
        additionalProperties: &param {type: [number, array, color], items: {type: number}, minItems: 2, maxItems: 4}
      pictures:
        type: object
        description: The sprites that it reads as `NAME(uv)`.
        additionalProperties: {ref: sprites}
      margin:
        type: [number, string]
        minimum: 0
        maximum: 256
        description: How many pixels beyond an entity or an area it may draw, or the name of the parameter that says so.
      steps: {type: integer, minimum: 0, maximum: 8, description: "How many times its `fn prepare` runs before `shade`."}
      step_scale:
        type: number
        minimum: 0.05
        maximum: 1
        description: The share of the width and height at which `prepare` works; all of it when left out.
    required: [file]

  entities:
    description: >-
      A thing in the world. When you edit a definition, its entities change too, except in fields that a script has
      written.
    fields:
      sprite: {ref: sprites, description: Its picture.}
      animation: {type: string, description: The animation of the sprite that it plays.}
      animation_speed: {type: number, minimum: 0, description: "Multiplies the speed of its animation: 2 is twice as fast, and 0 holds it."}
      frame: {type: integer, minimum: 0, description: The frame of the sprite's sheet that it shows when no animation plays.}
      shape:
        type: object
        description: A figure that fills `size`, drawn when there is no sprite.
        properties:
          type: {type: string, enum: [rect, circle, star], default: rect, description: The figure.}
          corner: {type: number, minimum: 0, default: 0, description: "The radius of a rect's corners, in pixels."}
          points: {type: integer, minimum: 3, maximum: 64, default: 5, description: How many points a star has.}
          inner:
            type: number
            minimum: 0
            maximum: 1
            default: 0.5
            description: A star's inner radius as a share of its outer one; 0 makes a regular polygon.
          outline_color: {type: color, description: The colour of a line inside the edge.}
          outline_width: {type: number, minimum: 0, default: 2, description: "The outline's width, in pixels."}
          blur: {type: number, minimum: 0, default: 0, description: "Softens the edge over this many pixels, for glows and shadows."}
      color: {type: color, default: "#ffffff", description: Fills the shape or tints the sprite.}
      size:
        type: [number, array]
        items: {type: number, minimum: 0}
        minItems: 2
        maxItems: 2
        minimum: 0
        description: >-
          `[width, height]` in pixels, or one number for a square, within which a sprite keeps its proportions.
          Without a collider, this is the area that clicks, queries and the screen's edges meet; the size of the
          sprite's picture is never used for that.
      stretch:
        type: array
        items: {type: number}
        minItems: 2
        maxItems: 2
        description: "`[x, y]` multiplies how wide and how tall its sprite or shape is drawn. Its collider and children stay as they are."
      layer: {type: integer, default: 0, description: "Higher layers are drawn in front. Within a layer, younger entities cover older ones."}
      sort:
        type: string
        enum: [age, y]
        description: >-
          With `y`, it covers the entities of its layer that are higher on the screen, and those that do not sort by `y`.
          Its children stay with it. `age` when left out.
      blend: *blend
      visible: {type: boolean, default: true, description: "Whether it and its children are drawn, and found under a click."}
      x: {type: number, default: 0, description: "Where it starts: pixels from the left, or from its parent."}
      y: {type: number, default: 0, description: "Where it starts: pixels from the top, or from its parent."}
      angle: {type: number, default: 0, description: "How far it is turned, in degrees clockwise."}
      scale: {type: number, minimum: 0, default: 1, description: "Multiplies its size, collider and children. The entity's own `scale` multiplies this."}
      alpha: {type: number, minimum: 0, maximum: 1, default: 1, description: "Its opacity and its children's. The entity's own `alpha` multiplies this."}
      tags: {type: array, items: {type: string}, default: [], description: Words by which queries and colliders find it.}
      motion:
        type: object
        description: How it moves by itself. The parts add up.
        properties:
          speed: {type: number, default: 0, description: "Starting speed, in pixels a second."}
          direction: {type: number, default: 0, description: "Starting direction, in degrees clockwise from the right."}
          acceleration:
            type: [number, array]
            items: {type: number}
            minItems: 2
            maxItems: 2
            description: >-
              Pixels a second squared: one number pushes the way it is going (a negative one brakes to a stop),
              and `[x, y]` a fixed way.
          gravity: {type: number, default: 0, description: "Pixels a second squared, downwards."}
          drag: {type: number, minimum: 0, default: 0, description: "How fast speed is lost: at 1, about two thirds of it each second."}
          max_speed: {type: number, minimum: 0, description: "The most that its speed can be, in pixels a second."}
          spin: {type: number, default: 0, description: "Degrees a second, clockwise."}
          face: {type: boolean, default: false, description: "Turns it to point the way it moves, plus its `angle`."}
          flip: {type: boolean, description: "Sets its `flip_x` while it moves left, and clears that while it moves right. Being pushed does not count."}
          bounce:
            type: [boolean, array]
            items: {type: string, enum: [left, right, top, bottom]}
            default: false
            description: Bounces off all the screen's edges, or those listed. Not while it has a parent.
          bounciness: {type: number, minimum: 0, maximum: 1, default: 1, description: The share of its speed that a bounce off an edge keeps.}
          wrap: {type: boolean, default: false, description: "On leaving the screen, comes back at the other side. Not while it has a parent."}
          wave:
            type: object
            description: Sways from side to side.
            properties:
              amplitude: {type: number, default: 20, description: Pixels to either side.}
              frequency: {type: number, minimum: 0, default: 1, description: Whole waves a second.}
              direction: {type: number, description: "The line that it sways along, in degrees clockwise from the right; across its motion when left out."}
          seek:
            type: object
            description: Steers towards its `target`, or else the nearest entity with a tag.
            properties:
              tag: {type: string, description: What to chase while it has no target.}
              turn: {type: number, minimum: 0, description: "The fastest that it turns, in degrees a second; at once when left out."}
          separate:
            type: object
            description: Is pushed away from the entities with a tag that it overlaps. Not while it has a parent.
            properties:
              tag: {type: string, description: What to keep away from.}
              strength: {type: number, minimum: 0, default: 10, description: "Pixels a second, for each pixel of overlap."}
              radius:
                type: number
                minimum: 0
                description: >-
                  The circle that it is taken for, in pixels. When left out, that of its collider or `size`, or else 8.
            required: [tag]
          orbit:
            type: object
            description: Circles its `target`, or else its parent, or else the place where it started.
            properties:
              radius: {type: number, minimum: 0, default: 50, description: Pixels from the centre.}
              speed: {type: number, default: 90, description: "Degrees a second, clockwise."}
              start:
                type: number
                default: 0
                description: >-
                  Where on the circle it begins, in degrees clockwise from the right. One that starts away from
                  its target or parent begins on that side instead.
          path:
            type: object
            description: Travels from where it started through a list of points.
            properties:
              points:
                type: array
                items: {type: array, items: {type: number}, minItems: 2, maxItems: 2}
                minItems: 1
                description: Each is `[x, y]`, in pixels from where it started.
              speed: {type: number, minimum: 0, default: 100, description: Pixels a second.}
              repeat:
                type: string
                enum: [once, loop, yoyo]
                default: once
                description: At the last point it stops, goes on to the start, or turns back.
              smooth: {type: boolean, default: false, description: Curves through the points.}
            required: [points]
      lifetime: {type: number, minimum: 0, description: Seconds until it is removed.}
      remove_off_screen:
        type: [boolean, number]
        minimum: 0
        default: false
        description: >-
          Removes it once it has left the screen by this many pixels; `true` means 64. One that starts outside is
          given time to come in.
      collider:
        type: object
        description: >-
          The area that touches others: a circle, a box, a polygon, or else the entity's `size`. Its whole way through each
          tick is tested, so nothing is too fast to hit.
        properties:
          radius: {type: number, minimum: 0, description: "Makes it a circle, in pixels."}
          size:
            type: [number, array]
            items: {type: number, minimum: 0}
            minItems: 2
            maxItems: 2
            minimum: 0
            description: "Makes it a box: `[width, height]` in pixels, or one number for a square."
          polygon:
            type: array
            items: &point {type: array, items: {type: number}, minItems: 2, maxItems: 2}
            minItems: 3
            maxItems: 16
            description: "Makes it a convex polygon: each corner's `[x, y]` in pixels from the entity's position, in order."
          offset: &offset
            type: array
            items: {type: number}
            minItems: 2
            maxItems: 2
            default: [0, 0]
            description: "`[x, y]` in pixels from the entity's position."
          turns: {type: boolean, default: false, description: "Turns with the entity's angle, or else stays upright."}
          hits: {type: array, items: {type: string}, default: [], description: Touching an entity with one of these tags is reported.}
          blocked_by:
            type: array
            items: {type: string}
            default: []
            description: It cannot enter colliders or solid tiles with one of these tags. Not while it has a parent.
          step:
            type: number
            minimum: 0
            description: >-
              The highest step that it walks up and down, in pixels. A body with `gravity` takes a quarter of its height,
              up to 4. Give it to any other body to make that walk too.
          slides: {type: boolean, description: "Stops it walking, so that it slides down slopes and takes no steps, as a ball does."}
          one_way: {type: boolean, default: false, description: It blocks only what lands on it from above.}
          bounciness:
            type: number
            minimum: 0
            maximum: 1
            default: 0
            description: "When blocked, the share of its speed that it bounces back with; at 0 it slides."
      tiles:
        type: object
        description: >-
          Makes it an upright map of tiles with its top left corner at the entity's position. Colliders find its solid
          tiles by this entity's tags.
        properties:
          size:
            type: [number, array]
            items: {type: number, minimum: 1}
            minItems: 2
            maxItems: 2
            minimum: 1
            default: 32
            description: One tile's `[width, height]` in pixels, or one number for a square.
          rows:
            type: array
            items: {type: string}
            description: One string for each row, and one character for each tile. A space or a full stop is empty.
          legend:
            type: object
            description: What each character stands for. A tile with no sprite or colour is not drawn.
            additionalProperties:
              type: object
              properties:
                sprite: {ref: sprites, description: "Its picture, stretched to fill the tile."}
                animation: {type: string, description: The animation of the sprite that it plays.}
                frame: {type: integer, minimum: 0, description: The frame of the sprite's sheet that it shows.}
                color: {type: color, description: Fills the tile or tints its sprite.}
                solid: {type: boolean, default: false, description: Whether it blocks and is hit.}
                one_way: {type: boolean, default: false, description: "Makes it solid, but it blocks only what lands on it."}
                polygon:
                  type: array
                  items: *point
                  minItems: 3
                  maxItems: 16
                  description: "Makes only this convex part of it solid, as for a slope: each corner's `[x, y]` in pixels from its top left."
                spawn: {ref: entities, description: Is spawned at the tile's centre when the map is.}
        required: [rows, legend]
      map:
        type: object
        shorthand: file
        description: >-
          Makes it a Tiled map or a level of an LDtk project, with its top left corner at the entity's position.
          Colliders find its solid parts by this entity's tags. The file's path alone is short for `{file: ...}`.
        properties:
          file: {asset: [tmx, tmj, json, world, ldtk], description: "The map, the world or the project."}
          level: {type: string, description: The level of an LDtk project or the map of a Tiled world; the first when left out.}
          solid:
            type: array
            items: {type: string}
            description: >-
              What blocks and is hit. Each is a layer or a group, or `Layer.name` for one IntGrid value, or one class
              of tile or object. When left out, every tile with collision shapes is solid.
          one_way: {type: array, items: {type: string}, description: "The same, for what blocks only those that land on it."}
          spawn:
            type: object
            description: >-
              For a class of objects, the definition that each becomes. An object with no class goes by its name. The
              id alone is short for `{entity: ...}`.
            additionalProperties:
              type: object
              shorthand: entity
              properties:
                entity: {ref: entities, description: "Is spawned at the object's centre, with its properties as fields."}
                resize: {type: boolean, default: false, description: Gives the entity the object's `size`.}
              required: [entity]
          layers:
            type: object
            description: How layers and groups are drawn, by name.
            additionalProperties:
              type: object
              properties:
                layer: {type: integer, description: "Draws it at this `layer` in place of the map's, as for a foreground."}
                visible: {type: boolean, description: "Shows or hides it, whatever the editor does."}
        required: [file]
      parallax:
        type: number
        default: 1
        description: "How far it seems to move as the camera does: 1 is with the world, 0.5 is far away, 0 is fixed to the screen."
      repeat:
        type: string
        enum: [none, x, y, both]
        default: none
        description: Repeats its sprite or shape to fill the screen across, down or both, for scenery.
      trail:
        type: object
        description: A tapering ribbon along the way it has come.
        properties:
          seconds: {type: number, minimum: 0, maximum: 10, default: 0.3, description: How long each part of the ribbon lasts.}
          width: {type: number, minimum: 0, default: 8, description: Pixels across at the entity.}
          colors: {type: array, items: {type: color}, description: From the entity to the tail; the entity's colour when left out.}
          offset: *offset
          drift:
            type: array
            items: {type: number}
            minItems: 2
            maxItems: 2
            default: [0, 0]
            description: "`[x, y]` in pixels a second at which the ribbon blows away."
          blend: *blend
      emitter:
        type: object
        description: Gives off particles while it is visible. Their direction turns with the entity.
        properties:
          particles: {ref: particles, description: What it gives off.}
          rate: {type: number, minimum: 0, default: 30, description: Particles a second.}
          offset: *offset
        required: [particles]
      shader: {ref: shaders, description: "Colours its sprite, shape or map, but not its children."}
      shader_params:
        type: object
        description: Its own values for some of its shader's `params`.
        additionalProperties: *param
      light:
        type: object
        shorthand: radius
        description: >-
          Brightens a scene that has an ambient colour. The entity's `scale` multiplies its reach, and its `alpha` its
          brightness. See [Lights](lights.md).
        properties:
          radius: {type: number, minimum: 0, default: 120, description: Pixels to where it has faded away.}
          color: {type: color, default: "#ffffff", description: What it adds to the ambient colour.}
          intensity: {type: number, minimum: 0, default: 1, description: "Multiplies its brightness. Above 1, its bright core is wider."}
          offset: *offset
          cone: {type: number, minimum: 0, maximum: 360, default: 360, description: "The width of its beam, in degrees."}
          direction: {type: number, default: 0, description: "The middle of the beam, in degrees clockwise from the entity's angle."}
          flicker: {type: number, minimum: 0, maximum: 1, default: 0, description: The share of its brightness that comes and goes.}
          shadows:
            type: [boolean, array]
            items: {type: string}
            default: true
            description: "What stops it: with `true` solid tiles and what blocks bodies, or else whatever collides and has one of these tags."
          depth: {type: number, minimum: 0, default: 6, description: "Pixels that it reaches into what stops it, so that the edge shows."}
      children:
        type: array
        description: Entities that are spawned attached to it. They move, turn, scale, fade and are removed with it.
        items:
          type: object
          properties:
            id: {type: string, description: A name by which a patch can pick this entry.}
            entity: {ref: entities, description: What to spawn.}
            x: {type: number, description: "Pixels to the right of the parent, in place of the child's own `x`."}
            y: {type: number, description: "Pixels below the parent, in place of the child's own `y`."}
            angle: {type: number, description: "Degrees clockwise from the parent, in place of the child's own `angle`."}
          required: [entity]
      behaviours:
        type: array
        items: {script: behaviours}
        description: Modules in `scripts/behaviours/` whose handlers run for this entity, in order.
