# yaml-language-server: $schema=.case-file.schema.json
title: "triple"
statement: |
  Given an integer from -999 to 999, give three times that. The source may
  have no digit, and no character more than four times.

# A source that matches this regular expression fails. Keep the single quotes.
# The hook `check_source` makes the rule that a pattern cannot.
forbid: '[0-9]'

# Remove this line to take every language.
languages: [python, javascript, ruby, c]

io: open
input: {n: integer}
output: integer

cases:
  - {input: [2], expected: 6}
  - {input: [0], expected: 0}
  - {input: [-14], expected: -42}
