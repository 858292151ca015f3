lexer: j
definition: '(?m)^ *(\w+) *=:'
use: '(?<!\w)NAME(?![\w.:])'
runs_text: ':|"\.'
