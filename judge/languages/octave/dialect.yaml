display:
  '^[A-Za-z_]\w{0,20} =(?: |\n\n|$)': ''
  '^ Columns? \d+(?: (?:through|and) \d+)?:\n\n': ''
  '\ADiagonal Matrix\n\n': ''
row_separator: ;
empty_list: '\[\]\(\d+x\d+\)'
exponent: '[1-9]\.[0-9]{4}e[-+][0-9]{2,}'
falsy_text:
  'false': '(?=[-0-9.\s]*\Z)([\s\S]*\s)?-?0(\s[\s\S]*)?'
  '""': '\w{1,20} =( ""\(\d+x\d+\))?'
  '[]': '(\w{1,20} = )?\[\]\(\d+x\d+\)'
