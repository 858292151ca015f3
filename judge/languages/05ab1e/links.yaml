tio: [osabie, "05ab1e"]
ato: ["05ab1e"]
