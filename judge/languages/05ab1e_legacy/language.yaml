title: 05AB1E (legacy)
heading: '(05ab1e|osabie)( ?\(?(legacy|old|python)( version)?\)?)?'
notes: >-
  The version in Python. Input and truth are as in 05AB1E. A command that fails is
  skipped, with no error.
extensions: [abe1, abe]
version_of: 05ab1e
year: 2018
fails_silently: true
checkout: https://github.com/Adriandmen/05AB1E
checkout_file: osabie.py
program: [python3]
run: ["{program}", -sP, "{folder}/../python/older_python.py", osabie_runner, "{source}"]
warm: [osabie]
seed_variable: PYTHONHASHSEED
ways: [literal, stdin, lines]
literal_separator: ","
text_quotes: '"""'
exponents: false
startup: 1
code_page: 05ab1e
falsy: ["false", "0", '""', "[]", "[0]"]
out_of_memory: (?m)^MemoryError
tested_with: "fe1ab18"
smoke: 7*
install: check out its commit fe1ab18
