tio: [scheme-guile]
ato: [guile]
