separators: [',', ';']
words: {'(-?[0-9]+)\.': '\1'}
code_escapes: {'([0-9]{3})': 10}
falsy_text:
  'false': 'false'
