tio: ["05ab1e"]
