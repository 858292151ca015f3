# The table of Vyxal 2's `vyxal.encoding`, in byte order. A test compares the two.
characters:
  - "λƛ¬∧⟑∨⟇÷×«\n»°•ß†€½∆ø↔¢⌐æʀʁɾɽÞƈ∞¨"
  - " !\"#$%&'()*+,-./0123456789:;<=>?"
  - "@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]`^"
  - "_abcdefghijklmnopqrstuvwxyz{|}~↑"
  - "↓∴∵›‹∷¤ð→←βτȧḃċḋėḟġḣḭŀṁṅȯṗṙṡṫẇẋẏ"
  - "ż√⟨⟩‛₀₁₂₃₄₅₆₇₈¶⁋§ε¡∑¦≈µȦḂĊḊĖḞĠḢİ"
  - "ĿṀṄȮṖṘṠṪẆẊẎŻ₌₍⁰¹²∇⌈⌊¯±₴…□↳↲⋏⋎꘍ꜝ℅"
  - "≤≥≠⁼ƒɖ∪∩⊍£¥⇧⇩ǍǎǏǐǑǒǓǔ⁽‡≬⁺↵⅛¼¾Π„‟"
