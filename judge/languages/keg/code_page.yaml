# `unicode` of https://github.com/lyxal/Keg, in byte order.
characters:
  - "Ï§∑¿∂•ɧ÷¡Ëė≬ƒß‘“„«®©ëλº√₳¬≤Š≠≥Ėπ"
  - " !\"#$%&'()*+,-./0123456789:;<=>?"
  - "@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_"
  - "`abcdefghijklmnopqrstuvwxyz{|}~ø"
  - "¶\n\t⊂½‡™±¦→←↶↷✏█↗↘□²ⁿ║ṡ⟰⟱⟷ℤℝ⅍℠א∀≌"
  - "᠀⊙᠈⅀ȦƁƇƉƐƑƓǶȊȷǨȽƜƝǪǷɊƦȘȚȔƲɅƛƳƵ☭⬠"
  - "⬡⬢⬣⬤⬥⬦⬧⬨⬩⬪⬫⬬⬭⬮⬯⯑①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯"
  - "⑰⑱⑲⑳⑴⑵⑶⑷⑸⑹⑺⑻⑼⑽⑾⑿⒀⒁⒂⒃⒄⒅↫🄂🄃🄄🄅🄆🄇🄈🄉🄊"
