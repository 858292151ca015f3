quotes: []
words:
  '∞': inf
  '¯∞': -inf
  '¯(.+)': '-\1'
  '(.+)E¯(\d+)': '\1E-\2'
exponent: '[1-9](\.[0-9]+)?E-?[0-9]+'
falsy_text:
  '0': '0'
