rewrites:
  '\]~': ']'
  '(?<=[0-9]) E(?=-?[0-9])': E
tags: '(?:Vecsmall|List)\('
row_separator: ;
quotes: ['"']
exponent: '[1-9]\.[0-9]{9,}E-?[0-9]+'
fractions: true
falsy_text:
  'false': '0'
