title: Python
heading: '(c?python|py)( ?([>≥]=? ?|<=? ?)?v?(?P<version>3(\.\d+)?)([.+a-z][\w.+]*)?)?( \(?(c?python ?3[\d.]*|pre-release)\)?)?( (numpy|scipy|sympy|turtle|function|program))?'
stands_in_for: '(?!.*\b2\b)(python.*\b)?(pypy|cython|ironpython|jython|micropython).*|python ?3\.[0-3](\.\d+)?'
libraries: [NumPy, SciPy, SymPy]
library_install: ["{python}", -m, pip, install, --quiet, --upgrade, --target, "{library}", "{name}"]
library_environment: {PYTHONPATH: "{library}", OPENBLAS_NUM_THREADS: "1"}
library_typings: {numpy: lists as NumPy arrays}
extensions: [py]
keeps_extensions: true
program: [judge-python]
run: ["{program}", "{source}"]
driver: ["{program}", -c, "import sys;sys.path[0]='{folder}';import python_driver as d;d.main()"]
screener: ["{program}", -c, "import sys;sys.path[0]='{folder}';import python_screener as s;s.main()"]
shaver: python
driver_input: marshal
reads_input: '\b(input|open|sys|os|fileinput|exec|eval|getattr|__import__|argparse|posix|FileIO|stdin)\b|coding|[^\x00-\x7f]'
warm: []
seed_variable: PYTHONHASHSEED
processes: 8
falsy: ["false", "0", '""', "[]", "{}", "null"]
syntax_error: '(?s)\A(?!.*Traceback).*\b(Syntax|Indentation|Tab)Error'
out_of_memory: '(?m)^MemoryError|Cannot allocate memory'
calls: [function, curried, grouped, endless]
changes: python
unbound_name: "name '(\\w+)' is not defined"
misread: '\b(EOF|Value|Syntax|Index|Key|Type|JSONDecode)Error'
missing_library: 'No module named ''([\w.]+)''(?!;)'
tested_with: "3.11, 3.14"
smoke: print(6*7)
smoke_function: lambda n:n*7
install: nothing is needed, as the judge's own Python runs it
notes: >-
  The Python that runs the judge, with the standard library and the [libraries](#libraries) that an entry names.
