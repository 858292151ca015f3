# The table of Thunno 2's `thunno2.codepage`, in byte order. A test compares the two.
characters:
  - "¡¢£¤¥¦©¬®µ½¿€ÆÇÐÑ×ØŒÞßæçðıȷñ÷øœþ"
  - " !\"#$%&'()*+,-./0123456789:;<=>?"
  - "@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_"
  - "`abcdefghijklmnopqrstuvwxyz{|}~¶"
  - "°¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ƁƇƊƑƓƘⱮƝƤƬƲȤɓƈɗƒɠ"
  - "ɦƙɱɲƥʠɼʂƭʋȥẠḄḌẸḤỊḲḶṂṆỌṚṢṬỤṾẈỴẒȦḂ"
  - "ĊḊĖḞĠḢİĿṀṄȮṖṘṠṪẆẊẎŻạḅḍẹḥịḳḷṃṇọṛṣ"
  - "ṭ§Äẉỵẓȧḃċḋėḟġḣŀṁṅȯṗṙṡṫẇẋẏż«»‘’“”"
