summary: cases that `judge show` and the site leave out
example: |-
  lambda y:y%(y%25and 4or 16)<1
case-file: |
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
wrong:
  every-fourth-year:
    why: Passes only the cases that are shown.
    source: |
      lambda year: year % 4 == 0
