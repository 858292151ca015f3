summary: no input, and one text to print
example: |-
  for n in range(5):print(' '*(4-n)+'*'*(2*n+1))
case-file: |
  statement: |
    Print a triangle of stars, 5 rows high and 9 wide at the bottom.

  input: {}
  output: text

  # The one case is the whole task. White space at the ends of lines is ignored.
  cases:
    - input: []
      # The 2 is the indentation that is no part of the text.
      expected: |2-
            *
           ***
          *****
         *******
        *********
wrong:
  not-centred:
    why: Leaves out the spaces on the left.
    source: |
      for n in range(5):
          print('*' * (2 * n + 1))
