falsy_text:
  'false': 'false'
  '0': '[-+]?0(\.0*)?([eE]\+00)?|\(nil\)'
