# yaml-language-server: $schema=.case-file.schema.json
title: "leap"
statement: |
  Given a year from 1600 to 2400, say whether it is a leap year in the
  Gregorian calendar.

input: {year: integer}
output: truthy

# A hidden case is judged like any other, but `judge show` and the site leave
# it out. Whoever has this file can still read it.
cases:
  - {input: [2024], expected: true}
  - {input: [1996], expected: true}
  - {input: [2023], expected: false}
  - {input: [1998], expected: false}
  - {input: [1900], expected: false, hidden: true}
  - {input: [2100], expected: false, hidden: true}
  - {input: [2200], expected: false, hidden: true}
  - {input: [2000], expected: true, hidden: true}
  - {input: [1600], expected: true, hidden: true}
closes: 2025-01-31T18:00:00Z
