title: Nekomata
heading: 'nekomata( v?[\d.]+)?'
extensions: [nekomata]
code_page: nekomata
