tio: [julia6, julia7, julia5, julia]
