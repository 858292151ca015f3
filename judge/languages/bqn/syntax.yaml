lexer: bqn
definition: '(?m)(?:^|⋄) *([A-Z]\w*) *←'
use: '(?i)(?<![a-z_])NAME(?![a-z\d_])'
