# ASCII, and the characters of Brachylog's tokenize.pl. Its source does not give their order.
repertoire:
  - "\n !\"#$%&'()*+,-./0123456789:;<=>"
  - "?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^"
  - "_`abcdefghijklmnopqrstuvwxyz{|}~"
  - "ẠḄḌẸḤỊḲḶṂṆỌṚṢṬỤṾẈỴẒȦḂĊḊĖḞĠḢİṀṄȮṖ"
  - "ṘṠṪẆẊẎŻ≤≥∈∋⊆⊇↔↰↺↻√⌉⌋⟦⟧ℕℤℝ∅≠≡÷×ạḅ"
  - "ḍẹḥịḳḷṃṇọṛṣṭụṿẉỵẓȧḃċḋėḟġḣṁṅȯṗṙṡṫ"
  - "ẇẋẏż≜πφᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ"
  - "₀₁₂₃₄₅₆₇₈₉₍₎⁰¹²³⁴⁵⁶⁷⁸⁹⁽⁾∧∨⊥↖↙¬⟨⟩"
