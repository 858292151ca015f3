lexer: php
definition: '(?i)\bfunction[\s&]+(\w+)|\$(\w+)\s*=\s*(?:fn|function)\b'
use: '(?<![\w$])NAME[(''",]|\$NAME\(|(_map|_filter)\(\$NAME\b'
runs_text: '\beval\b|\b(array_\w+|u[ak]?sort|call_user_func|\w+_callback)\('
