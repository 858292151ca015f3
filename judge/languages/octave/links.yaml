tio: [octave]
