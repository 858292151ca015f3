falsy_text:
  'false': 'false'
  'null': 'null'
