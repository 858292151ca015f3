title: Vyxal 3
heading: 'vyxal ?v?3(\.[\d.]+\+?)?'
extensions: [vy3]
code_page: vyxal3
