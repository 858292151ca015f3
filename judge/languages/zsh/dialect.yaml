# A whole number that is a float, as in $[4/2.]
words: {'(-?[0-9]+)\.': '\1'}
falsy_text:
  'false': 'false'
  '0': '0'
