lexer: raku
definition: '\b(?:multi\s+sub|multi|sub)\s+([^\W\d]\w*(?:-[^\W\d]\w*)*)|\b(?:my|our)\s*(?:&([^\W\d]\w*(?:-[^\W\d]\w*)*)|[$\\]([^\W\d]\w*(?:-[^\W\d]\w*)*)(?=\s*=\s*(?:\{|->|sub\b)))'
use: '(?<![\w$@%^.])NAME\b|\$NAME\.?\('
runs_text: 'EVAL|"[^"]*[{&]'
