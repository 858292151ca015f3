tio: [python2, python2-pypy]
ato: [python2]
functions:
  bindings:
    - when: '\A(?!.*[\n;]lambda\b)(lambda\b|[\w.]+\s*\Z)'
      header: '$f=\'
    # The lambda follows other statements, so no header can reach it.
    - footer: |-
        import ast
        $f=[eval(compile(ast.Expression(x.value),"","eval"))for x in ast.parse(open(__file__).read()).body if isinstance(x,ast.Expr)and isinstance(x.value,ast.Lambda)][-1]
  returns: 'print $call  # $expected'
  prints: '$call; print  # $expected'
  mutates: 'held = $held; $call; print held  # $expected'
  constants: ["False", "True", "None"]
  lazy_output: ' at 0x[0-9a-f]+>'
  lazy:
    opening: |-
      def listed(x):
          return [listed(y) for y in x] if hasattr(x, "next") or x.__class__ == [].__class__ else x
    returns: 'print listed($call)  # $expected'
