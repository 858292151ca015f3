tio: [brachylog2]
