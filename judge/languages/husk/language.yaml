title: Husk
extensions: [husk]
code_page: husk
