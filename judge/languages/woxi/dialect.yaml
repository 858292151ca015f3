# Echo
display: {'^>> ': ''}
words: {'(-?[0-9.]+)\*\^(-?[0-9]+)': '\1e\2'}
fractions: true
falsy_text:
  'false': 'False'
