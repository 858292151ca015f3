title: Charcoal
notes: The succinct form only. A character outside the code page costs 3 or 4 bytes.
extensions: [charcoal]
checkout: https://github.com/somebody1234/Charcoal
checkout_file: charcoal.py
program: [python3]
run: ["{program}", -sP, "{folder}/charcoal_runner.py", "{source}"]
ways: [stdin, literal, lines]
literals_as_arguments: true
warm: [regex, brotli, charcoal_runner]
seed_variable: PYTHONHASHSEED
startup: 4
code_page: charcoal
falsy: ["0", '""']
crash: (?m)^Parsing failed
syntax_error: (?m)^Parsing failed
out_of_memory: (?m)^MemoryError
tested_with: "a checkout"
smoke: Ｉ×⁷Ｎ
packages: {pip: [regex, brotli]}
