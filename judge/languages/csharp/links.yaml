tio: [cs-mono, cs-core, cs-csc]
