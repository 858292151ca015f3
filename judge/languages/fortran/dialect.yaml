# `print*` starts each line with a space.
display: {'^ ': ''}
words: {'T': 'true', 'F': 'false'}
exponent: '[0-9]\.[0-9]+E[-+][0-9]{2,4}'
falsy_text:
  'false': ' *F'
