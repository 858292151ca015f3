# The encoding of commentary/sbcs.bqn in https://github.com/mlochbaum/BQN, in byte order.
# It leaves the bytes after its own characters as in ISO 8859-1.
characters:
  - "\x00\x01\x02\x03\x04\x05\x06\x07\x08\x09\x0a\x0b\x0c\x0d\x0e\x0f"
  - "\x10\x11\x12\x13\x14\x15\x16\x17\x18\x19\x1a\x1b\x1c\x1d\x1e\x1f"
  - " !\"#$%&'()*+,-./0123456789:;<=>?"
  - "@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_"
  - "`abcdefghijklmnopqrstuvwxyz{|}~\x7f"
  - "×÷⋆√⌊⌈¬∧∨≠≤≥≡≢⊣⊢⥊∾≍⋈↑↓↕«»⌽⍉⍋⍒⊏⊑⊐"
  - "⊒∊⍷⊔˙˜˘¨⌜⁼´˝∘○⊸⟜⌾⊘◶⎉⚇⍟⎊⋄⇐←↩⟨⟩‿·𝕊"
  - "𝕏𝕎𝔽𝔾𝕤𝕩𝕨𝕗𝕘π∞¯•ÍÎÏÐÑÒÓÔÕÖ×ØÙÚÛÜÝÞß"
  - "àáâãäåæçèéêëìíîïðñòóôõö÷øùúûüýþÿ"
