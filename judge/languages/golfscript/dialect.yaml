brackets: ['[]']
quotes: ['"']
escapes: {e: "\e", a: "\a"}
falsy_text:
  '0': '0'
