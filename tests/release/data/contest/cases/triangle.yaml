# yaml-language-server: $schema=.case-file.schema.json
title: "triangle"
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
