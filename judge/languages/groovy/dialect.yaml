exponent: '[1-9](\.[0-9]+)?E[-+]?[0-9]+'
falsy_text:
  'false': 'false'
  'null': 'null'
