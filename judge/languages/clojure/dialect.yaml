tags: '#'
quotes: ['"']
quotes_text: true
words: {'(-?[0-9]+)N': '\1'}
exponent: '[1-9]\.[0-9]+E([7-9]|-[4-9]|-?[1-9][0-9]+)'
fractions: true
falsy_text:
  'false': 'false'
  'null': nil
