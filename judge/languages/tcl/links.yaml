tio: [tcl]
ato: [tcl]
