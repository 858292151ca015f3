rewrites:
  '(?:set|frozenset)\(\)': '[]'
  '(?:Counter|OrderedDict)\(\)': '{}'
  'array\(''\w''\)': '[]'
  '\], maxlen=\d+\)': '])'
  'Fraction\((-?\d+), 1\)': '\1'
  'Fraction\((-?\d+), (\d+)\)': '\1/\2'
tags: '(?:Counter|frozenset|deque|dict_keys|dict_values|dict_items|mappingproxy)\(|array\((?:''\w'', )?|defaultdict\((?:None|<class ''\w{1,40}''>|<function [\w.<>]{1,80} at \w{1,20}>), '
map_tags: 'OrderedDict\('
# Decimal's
exponent: '[0-9](\.[0-9]+)?E-([7-9]|[1-9][0-9]+)'
fractions: true
falsy_text:
  'false': 'False'
  '0': '-?0(\.0+)?|0E-[0-9]+|-?0j|\(-?0[-+]0j\)'
  '""': 'b''''|bytearray\(b''''\)'
  '[]': 'range\((?P<start>-?[0-9]+), (?P=start)\)'
  'null': None
