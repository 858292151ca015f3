display:
  '\A\d+(?:-element|×\d+) [A-Z].{0,80}:\n': ''
tags: '(?:Any|Bool|Char|String|(?:Big|U)?Int\d*|Float64|Real|Vector\{\w{1,12}\}|Array\{\w{1,12},1\})|Set\('
row_separator: ;
escapes: {$: $, e: "\e"}
words: {'(-?[0-9]+)//1': '\1', '(-?[0-9]+)//([0-9]+)': '\1/\2', nothing: 'null'}
exponent: '[1-9]\.[0-9]+e(-[5-9]|[6-9]|-?[1-9][0-9]+)'
fractions: true
falsy_text:
  'false': 'false'
  '0': '-?0(\.0)?'
