rewrites:
  '(?:set|frozenset)\(\[\]\)': '[]'
  'u(?<!\wu)((?:''(?:[^''\\]|\\.)*''|"(?:[^"\\]|\\.)*"))': '\1'
  'Fraction\((-?\d+), 1\)': '\1'
  'Fraction\((-?\d+), (\d+)\)': '\1/\2'
tags: '(?:set|frozenset|Counter|deque)\('
map_tags: 'OrderedDict\('
words: {'(-?[0-9]+)L': '\1'}
fractions: true
falsy_text:
  'false': 'False'
  '0': '-?0(\.0+)?|0L|-?0j'
  'null': None
