lexer: tcl
definition: '\bproc\s+(\S+)'
use: '(?<![\w$])NAME(?!\w)'
runs_text: '\b(eval|subst|time)\b|"[^"]*\['
