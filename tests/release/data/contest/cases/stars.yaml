# yaml-language-server: $schema=.case-file.schema.json
title: "stars"
statement: |
  Given a rating from 0 to 5, give five stars, of which that many are filled.

# Entries are ranked by characters, so ★ costs no more than any other.
score: chars

input: {rating: integer}
output: text

# There are only six inputs, so these are all of them.
cases:
  - {input: [0], expected: ☆☆☆☆☆}
  - {input: [1], expected: ★☆☆☆☆}
  - {input: [2], expected: ★★☆☆☆}
  - {input: [3], expected: ★★★☆☆}
  - {input: [4], expected: ★★★★☆}
  - {input: [5], expected: ★★★★★}
