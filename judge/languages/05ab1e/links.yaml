tio: [osabie]
ato: ["05ab1e"]
