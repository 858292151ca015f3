tio: [python38pr, python3, python3-pypy]
ato: [python]
# TIO has 3.8.
tio_lacks: '\b(match .*:|bit_count|remove(pre|suf)fix|pairwise|batched|sumprod|lcm|cache|nextafter|cbrt|exp2|aiter|zoneinfo|graphlib|tomllib|strict=|is_integer|to_bytes|from_bytes)|\}\||\|=?\{|[\[{,]\w+:=|f"[^"]*\{[^"}]*["\\]|f''[^'']*\{[^''}]*[''\\]|\[\*[^]]*\]=|in\*'
functions:
  bindings:
    - when: '\A(?!.*[\n;]lambda\b)(lambda\b|[\w.]+\s*\Z)'
      header: '$f=\'
    # The lambda follows other statements, so no header can reach it.
    - footer: |-
        import ast
        $f=[eval(compile(ast.Expression(x.value),"","eval"))for x in ast.parse(open(__file__,"rb").read()).body if isinstance(x,ast.Expr)and isinstance(x.value,ast.Lambda)][-1]
  returns: 'print($call)  # $expected'
  prints: '$call; print()  # $expected'
  mutates: 'held = $held; $call; print(held)  # $expected'
  constants: ["False", "True", "None"]
  lazy_output: ' at 0x[0-9a-f]+>'
  lazy:
    opening: |-
      def listed(x):
          return [listed(y) for y in x] if hasattr(x, "__next__") or x.__class__ == [].__class__ else x
    returns: 'print(listed($call))  # $expected'
