tio: [fs-core, fs-mono]
