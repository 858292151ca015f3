display:
  # A matrix's column numbers, then the place that starts each line.
  '^(?: +\[,\d+\])+\n': ''
  '^ *\[\d+,?\] +': ''
quotes: ['"']
quotes_text: true
empty_list: '(?:numeric|integer|character|logical)\(0\)|NULL'
exponent: '[1-9](\.[0-9]+)?e[-+][0-9]{2,}'
falsy_text:
  'false': '( *\[1\] )?FALSE'
  '0': '( *\[1\] )?0'
  '[]': '(numeric|integer|character|logical)\(0\)'
  'null': 'NULL|( *\[1\] )?NA'
  nan: '( *\[1\] )?NaN'
