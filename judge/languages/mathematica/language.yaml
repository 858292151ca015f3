title: Mathematica
aliases: [wolfram]
heading: '(wolfram ?(language|mathematica)?|mathematica)( ?[(/] ?(mathematica|wolfram( language)?) ?\)?)?( ?\(?v?\d\d?(\.\d+)*\+?\)?)?'
notes: Counted, and run only on Woxi, its stand-in.
extensions: [wl, wls]
