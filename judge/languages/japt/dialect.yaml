printf: false
exponent: '[1-9](\.[0-9]+)?e(\+(2[1-9]|[3-9][0-9]|[0-9]{3})|-([7-9]|[1-9][0-9]+))'
falsy_text:
  'false': 'false'
  '0': '0'
  'null': 'null|undefined'
  'nan': NaN
