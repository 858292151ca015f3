words: {'~(.+)': '-\1'}
falsy_text:
  'false': 'false'
