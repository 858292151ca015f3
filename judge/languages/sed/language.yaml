title: sed
aliases: [gsed]
heading: '(gnu )?sed( \(?gnu( sed)?\)?)?( v?4(\.\d+)*)?'
notes: >-
  A challenge with no input gives it one empty line. Under `io: open` integers may be unary, as `111`.
  A label needs a name, as it has since GNU sed 4.3.
extensions: [sed]
program: [gsed, sed]
run: ["{program}", "{flags}", -f, "{source}"]
flags: [-n, -E, -r, -z, -s, -u]
flag_hints: {-E: '(?<!\\)\(.*\\[1-9]'}
source_hints:
  Since GNU sed 4.3 a label needs a name, as in `:a` and `ta`.: '(?m)(^|;):(;|$)'
ways: [stdin, lines]
needs_line: true
integer_forms: [unary]
falsy: ["0", '""']
syntax_error: '(?m)^\S*sed: file \S*entry\.sed line \d+:|can''t find label'
out_of_memory: memory exhausted|couldn't re-allocate memory
tested_with: "GNU sed 4.9"
smoke: s/.*/42/
packages: {apt: [sed], brew: [gnu-sed]}
