title: Python 2
version_of: python
year: 2010
stands_in_for: '(?=.*2)(?!.*\b3\b)(python.*\b)?(pypy|cython|ironpython|jython).*|python ?2\.[0-4](\.\d+)*'
heading: '(c?python|py)( ?(<=? ?|[>≥]=? ?)?v?2([.+][\w.+]*)?)?( \(?c?python ?2[\d.]*\)?)?( (numpy|scipy|sympy|turtle|function|program))?'
notes: >-
  Text is `str`, in UTF-8. Hashes are not
  seeded, since answers rely on the order of a dict.
extensions: [py2]
program: [python2, python2.7]
version: [-c, import sys;print sys.version]
run: ["{program}", -sB, "{flags}", "{source}"]
flags: [-u]
reads_input: 'input|\b(sys|os|open|exec|eval)\b'
driver: ["{program}", -sB, "{flags}", "{folder}/driver.py2"]
driver_input: tokens
calls: [function, curried, grouped, endless]
silent_functions: true
function_like: '\b(lambda|def)\b|\A[\w.]+\s*\Z'
ways: [stdin, literal, json, argv, lines]
falsy: ["false", "0", '""', "[]", "{}", "null"]
syntax_error: '(?s)\A(?!.*Traceback).*\b(Syntax|Indentation|Tab)Error'
out_of_memory: '(?m)^MemoryError'
unbound_name: "name '(\\w+)' is not defined"
misread: '\b(EOF|Value|Syntax|Index|Key|Type|Name)Error'
missing_library: 'No module named ([\w.]+)'
tested_with: "2.7"
smoke: print 6*7
smoke_function: lambda n:n*7
packages:
  conda: [python=2.7]
