lexer: zsh
definition: '\bfunction\s+([^\s(){]+)|([^\s;&|(){}<>"$=]+)\s*\(\)'
use: '(?<![^\s;&|({`"''])NAME(?![^\s;&|)}<>`"''])'
runs_text: '\b(eval|trap)\b|`'
misread: '(?<=[^\s;])#'
