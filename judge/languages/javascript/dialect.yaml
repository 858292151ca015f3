rewrites:
  'Set\(0\) \{\}': '[]'
  '\[Object: null prototype\] (?=\{)': ''
tags: '(?:Map|Set|(?:Big)?(?:Int|Uint|Float)\d{1,2}(?:Clamped)?Array)(?:\(\d+\))? '
quotes: ['"', "'", '`']
continuation: ' \+\n +'
words: {'(-?[0-9]+)n': '\1'}
printf: false
# As console.log gives them, or with the decimals of toPrecision
exponent: '[1-9](\.[0-9]+)?e(\+(2[1-9]|[3-9][0-9]|[1-3][0-9]{2})|-([7-9]|[1-9][0-9]+))|[0-9]\.([1-9]|[0-9]{2,})e[-+][0-9]+'
falsy_text:
  'false': 'false'
  '0': -?0|0n
  'null': null|undefined
  nan: NaN
