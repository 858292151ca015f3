title: Husk
notes: Counted, but not run.
extensions: [husk]
code_page: husk
