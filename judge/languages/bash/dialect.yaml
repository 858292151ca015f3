falsy_text:
  'false': 'false'
  '0': '0'
