brackets: ['[]']
quotes: []
raw_quotes: ['"']
falsy_text:
  '0': '0'
