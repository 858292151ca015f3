falsy_text:
  '0': '0'
