title: Befunge-98 (FBBI)
heading: 'befunge|(be)?funge[- ]?(19)?98 \(fbbi\)'
notes: >-
  FBBI has few fingerprints, and its `&` drops a minus sign and never returns at the end of input. So it only
  stands in for a post that does not name it.
extensions: [b98]
version_of: befunge93
year: 1998
fails_silently: true
stands_in_for: '(be)?funge[- ]?(19)?98'
program: [fbbi]
run: ["{program}", "{source}"]
version: []
ways: [stdin, lines]
integer_forms: [bytes]
exponents: false
falsy: ["0", '""']
tested_with: "FBBI 1.0"
smoke: "&7*.@"
install: build it as https://github.com/catseye/FBBI says, and set GOLF_JUDGE_BEFUNGE98 to `fbbi`
