brackets: ['[]']
falsy_text:
  'false': 'false\.?'
