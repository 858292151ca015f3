title: Befunge-93
heading: 'befunge([- ]?(19)?93)?'
notes: The reference interpreter, `bef`. A post that says only "Befunge" is tried in Befunge-98 next.
stands_in_for: 'befunge([- ]?93)? \((pyfunge|fbbi|mtfi|quirkster.*)\)'
extensions: [b93, befunge]
program: [bef]
run: ["{program}", -q, "{source}"]
version: []
ways: [stdin, lines]
integer_forms: [bytes]
exponents: false
falsy: ["0", '""']
tested_with: "bef 2.25"
smoke: "&7*.@"
install: build it as https://github.com/catseye/Befunge-93 says, and set GOLF_JUDGE_BEFUNGE93 to `bef`
