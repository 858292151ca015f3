brackets: ['[]', '()']
separators: [',', ';', '|']
tags: 'seq |set '
printf: false
exponent: '[1-9](\.[0-9]+)?[eE][-+][0-9]+'
falsy_text:
  'false': '[Ff]alse'
