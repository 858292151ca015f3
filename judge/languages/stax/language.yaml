title: Stax
extensions: [stax]
code_page: stax
