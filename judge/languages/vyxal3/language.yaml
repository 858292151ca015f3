title: Vyxal 3
heading: 'vyxal ?v?3(\.[\d.]+\+?)?'
notes: Counted, but not run.
extensions: [vy3]
code_page: vyxal3
