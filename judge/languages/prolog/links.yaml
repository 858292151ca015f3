tio: [prolog-swi]
ato: [prolog_swi]
