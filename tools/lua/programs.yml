base: lua51
globals:
  love: {any: true}
  ResolveRequire: {property: full-write}
  OnSetText: {property: full-write}
