title: Java
heading: 'java( se)?( ?(1\.)?\d\d?\+?)?( ?\(?((open ?)?jdk|java)[ \d.+]*\)?)?( (lambda|function|program))?'
extensions: [java]
keeps_extensions: true
function_like: '(?s)\A(?!.*main)'
program: [java]
compile: ["{program}", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "{folder}/JavaBuilder.java", "{source}", "{built}"]
run: ["{program}", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", -Xms16m, "-Xmx{memory}m", -jar, "{built}"]
mounts: [/etc/java*]
reserves_memory: true
startup: 0.5
falsy: ["false"]
out_of_memory: java\.lang\.OutOfMemoryError
tested_with: "17"
smoke: interface M{static void main(String[]a){System.out.print(6*7);}}
packages: {apt: [default-jdk-headless], brew: [openjdk]}
