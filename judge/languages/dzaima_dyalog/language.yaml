title: APL on dzaima/APL
based_on: dzaima
stands_in_for: '(?!.*dzaima)((extended|gnu|nars(2000)?|try)[ -]?)?(dyalog|apl)\b.*'
notes: >-
  The stand-in for every other APL, counted in Dyalog's code page. It is dzaima/APL, from the same checkout, but a guard
  returns, `/` after an array replicates, and operands are `⍺⍺` and `⍵⍵`.
extensions: [apl]
program: [java]
environment: {JUDGE_RESPELL: "1"}
code_page: dyalog
tested_with: "5eb0a42"
install: build APL.jar there, as its readme.md says
packages: {apt: [default-jdk-headless], brew: [openjdk]}
