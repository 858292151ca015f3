brackets: ['[]']
quotes_numbers: true
falsy_text:
  # Everything but 1
  'false': '(?!(0*1(\.0*)?|True)\Z)[\s\S]*'
