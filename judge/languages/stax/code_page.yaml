# `codePage` of https://github.com/tomtheisen/stax, in byte order: that of packed programs.
characters:
  - "ø☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼"
  - " !\"#$%&'()*+,-./0123456789:;<=>?"
  - "@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_"
  - "`abcdefghijklmnopqrstuvwxyz{|}~⌂"
  - "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒ"
  - "áíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
  - "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀"
  - "αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■Δ"
# A program that is not packed is in UTF-8.
least_first_byte: 128
