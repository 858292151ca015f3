tio: [cs-csi, cs-mono-shell]
