display: {'^''(?=#?\()': ''}
tags: '#'
quotes: ['"']
quotes_text: true
escapes: {e: "\e", a: "\a"}
words: {'#t': 'true', '#f': 'false'}
fractions: true
falsy_text:
  'false': '#f'
