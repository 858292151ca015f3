exponent: '[0-9](\.[0-9]+)?E[-+][0-9]{2,}'
falsy_text:
  'false': 'False'
  '0': '0'
