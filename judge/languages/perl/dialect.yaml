# From bigrat
fractions: true
falsy_text:
  '0': '0'
