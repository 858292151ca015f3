escapes: {'0': "\0"}
code_escapes: {'u\{([0-9a-f]{1,6})\}': 16}
printf: false
# As {:?} gives them, or with the decimals of {:e}
exponent: '[1-9](\.[0-9]+)?e(1[6-9]|[2-9][0-9]|[1-3][0-9]{2}|-[5-9]|-[1-9][0-9]+)|[0-9]\.([1-9]|[0-9]{2,})e-?[0-9]+'
falsy_text:
  'false': 'false'
