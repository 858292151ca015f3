lexer: groovy
definition: '(?<![\w.])(\w+)\s*=\s*\{|(?<![\w.])(?!(?:if|for|while|switch|catch)\b)(\w+)\s*\([^()]*\)\s*\{'
runs_text: '\$\{|\bevaluate\b|\bEval\b'
