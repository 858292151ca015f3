exponent: '[1-9](\.[0-9]+)?E(\+(0[7-9]|[1-9][0-9]+)|-(0[5-9]|[1-9][0-9]+))'
printf: false
falsy_text:
  'false': '[Ff]alse'
