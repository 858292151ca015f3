# Dyalog's ⎕AV in its order, with the 16 changes of https://github.com/abrudz/SBCS.
characters:
  - "\x00\x08\n\x0d ⍛\x06\x07\x1b\x09⌶⊆%'⍺⍵_abcdefghijklmno"
  - "pqrstuvwxyz\x01\x02¯.⍬0123456789\x03⊢⍠$⍤⌸"
  - "∆ABCDEFGHIJKLMNOPQRSTUVWXYZ\x04\x05⌺⍸\x7f"
  - "⍙ÁÂÃÇÈÊËÌÍÎÏÐÒÓÔÕÙÚÛÝþãìðòõ{⍥}⊣⌷"
  - "¨ÀÄÅÆ⍨ÉÑÖØÜßàáâäåæçèéêëíîïñ[/⌿\\⍀"
  - "<≤=≥>≠∨∧-+÷×?∊⍴~↑↓⍳○*⌈⌊∇∘(⊂⊃∩∪⊥⊤"
  - "|;,⍱⍲⍒⍋⍉⌽⊖⍟⌹!⍕⍎⍫⍪≡≢óôöø\"#\x1e&⍢┘┐┌└"
  - "┼─├┤┴┬│@ùúû^ü`…⊇:⍷⌾⍮⋄←→⍝)]⍧⍭√⎕⍞⍣"
