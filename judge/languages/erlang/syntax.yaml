lexer: erlang
definition: '(?:\A|(?<=\.\s))\s*([a-z]\w*)\('
use: '(?<![\w:])NAME[(/]'
