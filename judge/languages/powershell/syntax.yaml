lexer: powershell
definition: '(?i)\b(?:function|filter)\s+([\w-]+)|\$(\w+)\s*=\s*\{'
use: '(?i)\bNAME\b'
runs_text: '(?i)\biex\b|Invoke-Expression'
