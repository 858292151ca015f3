printf: false
falsy_text:
  '0': '\x00|0'
