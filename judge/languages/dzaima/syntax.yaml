lexer: apl
definition: '(?m)(?:^|(?<=\}⋄)) *([A-Za-z]\w*) *←'
use: '(?<![A-Za-z_])NAME(?![A-Za-z\d_])'
