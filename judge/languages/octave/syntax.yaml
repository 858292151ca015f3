lexer: octave
definition: '(?<!\w)(\w+)\s*=\s*@|\bfunction\s(?:[^=(\n]*=)?\s*(\w+)'
runs_text: 'eval|fun\b'
