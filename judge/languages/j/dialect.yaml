quotes: []
words:
  '_': inf
  '__': -inf
  '_(.+)': '-\1'
  '(.+)e_(\d+)': '\1e-\2'
  '(-?\d+)r(\d+)': '\1/\2'
exponent: '[1-9](\.[0-9]+)?e(-[0-9]+|[6-9]|[1-9][0-9]+)'
fractions: true
falsy_text:
  # `if.` looks at the first atom.
  'false': '0(\s[\s\S]*)?'
