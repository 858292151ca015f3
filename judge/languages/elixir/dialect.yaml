tags: '%'
quotes: ['"']
quotes_text: true
escapes: {e: "\e", a: "\a"}
exponent: '[1-9]\.[0-9]+e-?[0-9]+'
falsy_text:
  'false': 'false'
  'null': nil
