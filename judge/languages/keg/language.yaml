title: Keg
notes: Its last version. Some instructions had another meaning before October 2019.
extensions: [keg]
checkout: https://github.com/lyxal/Keg
checkout_file: Keg.py
program: [python3]
run: ["{program}", -s, "{checkout}/Keg.py", "{source}", "{flags}"]
flags: [-hd, -no, -hr, -rr, -rn, -ir, -oc, -lp, -in, -pr, -rR, -pn, -rt, -rs]
ways: [stdin, lines, literal]
warm: [argparse, KegLib, Parse, preprocess, uncompress]
seed_variable: PYTHONHASHSEED
startup: 1
code_page: keg
falsy: ["0", '""']
out_of_memory: (?m)^MemoryError
tested_with: "a checkout"
smoke: ¿7*.
