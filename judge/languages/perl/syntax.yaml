lexer: perl
definition: '\bsub\s+(\w+)|[$*](\w+)\s*=\s*sub\b'
use: '(?<![\w$@%\\])NAME\b|&\$NAME\b|\$NAME->\('
runs_text: '\beval\b|/\w*e|@\{|\$\{|\(\?\??\{'
