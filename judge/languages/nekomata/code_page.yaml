# `codePage` of https://github.com/AlephAlpha/Nekomata, in byte order. � marks an unused byte.
characters:
  - "¡¢£¤¥¦§¬±×÷‼←→↔↕¿∆∏∑∕∙√½∩∫≈≠≡µ≤≥"
  - " !\"#$%&'()*+,-./0123456789:;<=>?"
  - "@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_"
  - "`abcdefghijklmnopqrstuvwxyz{|}~\n"
  - "ᵃᵇᶜᵈᵉᵋᶠʰᶦʲᴶᴷᵏˡᵐᵚᵑᵒᵖʳᵀᵗʷˣʸᶻᶾ�����"
  - "ÄÅƂÇĈĎÐƊËḞĜĢĦĨĬĻŁṀṂŇÖØƆƤṖṔŘŜŠŞŢŤ"
  - "ŬŽƵẐÞ�����������äåƃƀçĉđḍɗēĕƒḟĝïĭ"
  - "įṁṃɱňŋṇõɔƥŗřŝşṩŧũůžƶþ�����������"
