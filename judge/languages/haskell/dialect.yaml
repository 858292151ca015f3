rewrites:
  '\((-\d+)\) % (\d+)': '\1/\2'
  '(\d+) % (\d+)': '\1/\2'
map_tags: 'fromList '
quotes_text: true
usual_escapes: false
escapes: {n: "\n", t: "\t", r: "\r", a: "\a", b: "\b", f: "\f", v: "\v", '&': ''}
code_escapes: {'([0-9]{1,7})': 10}
words: {'(-?[0-9]+)/1': '\1'}
exponent: '[1-9]\.[0-9]+e-?[0-9]+'
fractions: true
falsy_text:
  'false': 'False'
