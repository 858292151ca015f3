falsy_text:
  'false': 'False'
  '0': '-?0(\.0)?'
