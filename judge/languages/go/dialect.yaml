tags: map
falsy_text:
  'false': 'false'
