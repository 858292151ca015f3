rewrites:
  '\(Any\)': Nil
tags: Set(?:Hash)?|\$
escapes: {'0': "\0", $: $, '@': '@', '%': '%', '&': '&', '{': '{'}
code_escapes: {'x\[([0-9A-Fa-f]{1,6})\]': 16}
# As .raku gives them
words: {'<(-?[0-9]+/[0-9]+)>': '\1', '(-?[0-9.]+)e0': '\1', 'Bool::(True|False)': '\1'}
fractions: true
falsy_text:
  'false': (Bool::)?False
  '0': '-?0|-?0[-+]0i|Same'
  '{}': '(Bag|Mix)(Hash)?\(\)'
  'null': 'Nil|\((Any|Mu|Int|Str|Num|Rat|Bool|Array|List|Hash)\)'
