kinds:
  translations:
    description: Words in another language, for this pack or for others. See [Languages](languages.md).
    cosmetic: true
    fields:
      language: {type: string, description: "Its code, such as `fr`, `pt-BR` or `zh-Hant`."}
      name: {type: string, description: What the language calls itself. The usual languages need none.}
      strings:
        type: [object, "null"]
        description: The words of each of the `strings`, by its id. Text alone is short for its `text`.
        additionalProperties:
          type: object
          shorthand: text
          properties:
            text: {type: string, description: "The words, and the plural form that CLDR calls \"other\"."}
            zero: {type: string, description: "For a `count` of 0, and for any other that takes this form."}
            one: {type: string, description: A plural form of CLDR's.}
            two: {type: string, description: A plural form of CLDR's.}
            few: {type: string, description: A plural form of CLDR's.}
            many: {type: string, description: A plural form of CLDR's.}
          required: [text]
      definitions:
        type: [object, "null"]
        description: The cosmetic text of other definitions, such as their `name`, by `KIND/ID`.
        additionalProperties: {type: object, additionalProperties: {type: string}}
      packs:
        type: [object, "null"]
        description: The words of another pack's manifest, by its id.
        additionalProperties:
          type: object
          properties:
            name: {type: string, description: What the pack is called.}
            description: {type: string, description: What its card says of it.}
    required: [language]
