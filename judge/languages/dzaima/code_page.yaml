# The characters of `CODEPAGE` in https://github.com/dzaima/APL, which leaves some bytes unused.
repertoire:
  - "\x09\x0a !\"#$%&'()*+,-./0123456789:;<="
  - ">?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]"
  - "^_`abcdefghijklmnopqrstuvwxyz{|}"
  - "~÷×↑↓⌈⌊≠∊⍺⍴⍵⍳∍⋾⎕⍞⌸⌺⍇⍁⍂⌻⌼⍃⍄⍈⍌⍍⍐⍓⍔"
  - "⍗⍯⍰⍠⌹⊆⊇⍶⍸⍹⍘⍚⍛⍜⍊≤≥⍮ϼ⍷⍉⌽⊖⊙⌾○∘⍟⊗¨⍨⍡"
  - "⍥⍩⍣⍢⍤⊂⊃∩∪⊥⊤∆∇⍒⍋⍫⍱⍲∨∧⍬⊣⊢⌷⍕⍎←→⍅⍆⍏⍖"
  - "⌿⍀⍪≡≢⍦⍧⍭‽⍑∞…√ᑈᐵ¯⍝⋄⌶⍙"
