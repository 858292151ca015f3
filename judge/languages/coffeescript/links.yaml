tio: [coffeescript2, coffeescript]
