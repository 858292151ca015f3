reader: php.print_r
# var_dump
words: {'(?:bool|int|float)\(([^()]+)\)': '\1'}
exponent: '[1-9]\.[0-9]+[eE](-[5-9]|[-+][1-9][0-9]+)'
# As echo, json_encode, var_export and var_dump give them
falsy_text:
  'false': 'false|bool\(false\)'
  '0': '-?0|int\(0\)|float\(-?0\)|string\(1\) "0"'
  '""': 'string\(0\) ""'
  '[]': 'array\(0\) \{\n\}|array \(\n\)'
  'null': null|NULL
