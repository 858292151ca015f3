version: 1
language: jq
language_version: '1.6'
convention:
  as: json
  input: lists
  output: exact
  function: null
  result: print
  flags: []
bytes: 78
sha256: 36bcc2a796541d24c933f2f83d5d08bd5972e8787dce79ecfeb7e441fc43fb44
judged:
  cases: 821
  published: 5
  seed: 126968362
  exhaustive: false
  bounded: true
  sandbox: bubblewrap
