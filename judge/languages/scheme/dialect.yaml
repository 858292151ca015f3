tags: '#'
quotes: ['"']
quotes_text: true
words: {'#t': 'true', '#f': 'false'}
exponent: '[1-9]\.[0-9]+e-?[0-9]+'
fractions: true
falsy_text:
  'false': '#f'
