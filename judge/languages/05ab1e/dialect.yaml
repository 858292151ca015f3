brackets: ['[]']
quotes: []
raw_quotes: ['"']
quotes_numbers: true
exponent: '[1-9]\.[0-9]+e-?[0-9]+'
falsy_text:
  # Everything but 1
  'false': '(?!0*1(\.0*)?\Z)[\s\S]*'
