brackets: ['[]']
quotes: []
raw_quotes: ['"', "'"]
quotes_text: true
falsy_text:
  '0': '-?0(\.0)?'
  '""': '""'
