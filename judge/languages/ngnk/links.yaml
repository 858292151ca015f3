tio: [k-ngn]
ato: [k_ngn]
