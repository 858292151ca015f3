tio: [clisp]
ato: [sbcl]
# TIO has CLISP, and the judge runs SBCL.
tio_lacks: '^'
