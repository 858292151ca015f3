tags: '@'
code_escapes: {'([0-9]{1,3})': 10}
falsy_text:
  'false': 'false'
