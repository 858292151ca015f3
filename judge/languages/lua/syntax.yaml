lexer: lua
definition: '\bfunction\s+(\w+)\s*\(|\b(\w+)\s*=\s*(?=function|load)'
use: '(?<![\w.:])NAME\s*[({''"]'
runs_text: '\bload'
