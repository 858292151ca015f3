falsy_text:
  'false': 'false'
