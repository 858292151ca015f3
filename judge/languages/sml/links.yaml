tio: [sml-mlton]
