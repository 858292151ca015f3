title: Stax
notes: Counted, but not run.
extensions: [stax]
code_page: stax
