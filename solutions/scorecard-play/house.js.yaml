version: 1
language: javascript
language_version: 20.20.2
convention:
  as: function
  input: key
  output: exact
  function: null
  result: mutate
  flags: []
bytes: 204
sha256: 9171e59cd1834b7ae3f4c6ce6c014cad575564b68e21cdc46726d32af18bc3cd
judged:
  cases: 94278
  published: 6
  seed: 779684631
  exhaustive: true
  bounded: true
  sandbox: bubblewrap
