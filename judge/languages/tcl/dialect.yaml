exponent: '[1-9](\.[0-9]+)?e[-+][0-9]+'
falsy_text:
  'false': '(?i:false|no|off)'
  '0': '-?0+(\.0*)?'
