tio: [kotlin]
