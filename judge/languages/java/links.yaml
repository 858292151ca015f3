tio: [java-jdk, java-openjdk]
ato: [java]
# TIO's version is years older.
tio_lacks: '^'
