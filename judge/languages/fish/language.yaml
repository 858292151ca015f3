title: "><>"
heading: '><>( \(?fish\)?)?|fish \(?><>\)?'
# A post that says only "fish" may be for the shell.
stands_in_for: 'fish'
notes: >-
  The judge's own interpreter runs it, and follows `fish.py`. Command-line arguments are the initial stack: a number as with
  `-v`, and other text as with `-s`. Under `io: open` integers may be byte values.
extensions: [fish]
program: [judge-python]
run: ["{program}", -IS, "{folder}/fish_interpreter.py", "{source}"]
# They only say that the input is on the stack.
flags: [-v, -s]
ways: [argv, stdin, mixed, lines]
final_newline: false
integer_forms: [bytes]
falsy: ["0", '""']
out_of_memory: (?m)^MemoryError
tested_with: "Python 3.11"
install: nothing is needed, as the judge's own Python runs it
smoke: 7*n;
