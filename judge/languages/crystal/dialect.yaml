tags: 'Set|Deque|StaticArray|Slice|Bytes'
quotes_text: true
escapes: {e: "\e", a: "\a"}
code_escapes: {'u\{([0-9A-Fa-f]{1,6})\}': 16}
exponent: '[1-9]\.[0-9]+e[-+][0-9]+'
falsy_text:
  'false': 'false'
  'null': nil
