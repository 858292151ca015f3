lexer: k
definition: '(?m)(?:^|(?<=\};))([a-zA-Z][a-zA-Z\d]*):'
use: '(?<![a-zA-Z])NAME(?![a-zA-Z\d:])'
