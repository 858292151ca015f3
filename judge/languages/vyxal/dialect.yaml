brackets: ['⟨⟩', '[]', '()', '{}']
# Only a backslash and the quote itself are escaped.
quotes: ['`', '"', "'"]
usual_escapes: false
# SymPy's
exponent: '[1-9]\.[0-9]+e(-[5-9]|[-+][1-9][0-9]+)'
fractions: true
falsy_text:
  'false': 'False'
  '0': '-?0(\.0)?'
