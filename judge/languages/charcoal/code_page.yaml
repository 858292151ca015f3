# The table of Charcoal's `Codepage`, in byte order. A test compares the two.
characters:
  - "；∧∨“”⊞⊟➙⧴″¶‴＆｜↶↷⟲←↑→↓⎇‽↧↥⌊⌈±↖↗↘↙"
  - " !\"#$%&'()*+,-./0123456789:;<=>?"
  - "@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_"
  - "`abcdefghijklmnopqrstuvwxyz{|}~⭆"
  - "？⪫⪪℅◧◨⮌≡№⊙⸿⬤≔≕▷▶✂ΣΠ↨⍘✳↔≦≧ⅈⅉ⌕⊕⊖⊗⊘"
  - "⎚¬₂Φ§﹪ºï«»×⁺¡⁻·÷⁰¹²³⁴⁵⁶⁷⁸⁹¦‖‹⁼›¿"
  - "ÀＡＢＣＤＥＦＧＨＩＪＫＬＭＮＯＰＱＲＳＴＵＶＷＸＹＺ⟦∕⟧Þ…"
  - "´αβχδεφγηιêκλμν¤πθρστυςωξψζ⦃ü⦄～�"
# As its `Decode` reads them: the byte 255, and then two or three more.
escapes: {3: 16512, 4: 2113664}
