rewrites:
  'set\(\)': '[]'
falsy_text:
  'false': 'False'
  '0': '-?0(\.0)?|-?0j|\(-?0[-+]0j\)'
  'null': None
