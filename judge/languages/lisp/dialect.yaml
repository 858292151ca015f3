# `print` starts with a line end.
display: {'\A\n': ''}
tags: '#(?:\dA)?'
empty_list: NIL
quotes: ['"']
usual_escapes: false
quotes_text: true
words: {'T': 'true', 'NIL': 'false', '(-?[0-9]+\.[0-9]+)d0': '\1', '(-?[0-9]+\.[0-9]+)d(-?[0-9]+)': '\1e\2'}
exponent: '[1-9]\.[0-9]+e-?[0-9]+'
fractions: true
falsy_text:
  'false': NIL
