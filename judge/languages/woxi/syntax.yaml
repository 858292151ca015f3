lexer: mathematica
definition: '(?<![\w$])([a-zA-Z$][a-zA-Z\d$]*)(?:(?:\[[^\[\]]*_[^\[\]]*\]|@\w*_+)\s*:?=(?!=)|\s*=(?=[^=;\n][^;\n]*&(?:;|\n|$)))'
use: '(?<![a-zA-Z$])NAME(?![a-zA-Z\d$_])'
