rewrites:
  # Symbols
  ':(?:(?<=[\[{]:)|(?<=, :)|(?<==>:))([^\W\d]\w*[?!]?)': '"\1"'
  ':(?:(?<=[\[{]:)|(?<=, :)|(?<==>:))(?=")': ''
  '\((-?\d+/\d+)\)': '\1'
  '#<Set: \{': '['
  '\}>': ']'
tags: Set
escapes: {e: "\e", a: "\a"}
code_escapes: {'u\{([0-9A-Fa-f]{1,6})\}': 16}
words: {'(-?[0-9]+)/1': '\1'}
fractions: true
falsy_text:
  'false': 'false'
  'null': nil
