ato: [thunno2]
