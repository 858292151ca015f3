fractions: true
falsy_text:
  '0': '-?0(\.0|/1)?'
