# As `.s` and `f.` print
display: {'^<\d+> ': ''}
words: {'(-?[0-9]+)\.': '\1'}
printf: false
exponent: '[0-9]\.[0-9]+E-?[0-9]+'
falsy_text:
  '0': '0'
