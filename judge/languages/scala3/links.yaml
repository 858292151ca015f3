ato: [scala3]
