title: Nekomata
heading: 'nekomata( v?[\d.]+)?'
notes: Counted, but not run.
extensions: [nekomata]
code_page: nekomata
