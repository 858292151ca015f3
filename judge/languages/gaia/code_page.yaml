# `codepage` of https://github.com/splcurran/Gaia, in byte order. It has spaces for unused bytes.
characters:
  - "₀₁₂₃₄₅₆₇₈₉ₓ₌ₔ∂€₵⟨⟩⟪⟫⇑⇓⇐⇒↑↓←→⇈⇊⇇⇉"
  - " !\"#$%&'()*+,-./0123456789:;<=>?"
  - "@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_"
  - "`abcdefghijklmnopqrstuvwxyz{|}~\x0a"
  - "«»…┅⌋⌉⊂⊃∧∨ΣΠ‼×÷⁻øØ¤¶§ ₸ℍȦĊḊĖḞĠḢṀ"
  - "ṄȮṖṘṠṪẆẊẎŻȧċḋėḟġḣṁṅȯṗṙṡṫẇẋẏżẠḄḌẸ"
  - "ḤḲḶṂṆỌṚṢṬỤṾẈỴẒạḅḍẹḥḳḷṃṇọṛṣṭụṿẉỵẓ"
  - "¿¡⁇⁈↻↺∞¦†‡∆∇⊢⊣‖ ⌡⌠∫ªº°    “”‘’„‟"
