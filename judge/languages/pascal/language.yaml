title: Pascal (FPC)
aliases: [fpc]
heading: '(free ?)?pascal( \(?(fpc|free ?pascal)( v?[\d.]+)?\)?)?'
extensions: [pas]
program: [fpc]
mounts: [/etc/fpc*.cfg]
version: [-iV]
compile: ["{program}", -l-, -v0e, "{flags}", "-o{built}", "{source}"]
run: ["{built}"]
flags: [-Sc, -Mobjfpc, -Mdelphi, -Mtp, -Miso]
ordered_flags: [-Sc, -Mobjfpc, -Mdelphi, -Mtp, -Miso]
ways: [stdin, lines, argv]
falsy: ["false"]
out_of_memory: Runtime error 203|EOutOfMemory
misread: Runtime error 106
includes_source: '(?i)(\{|\(\*)\$(i|include|l|link|r|resource|embed\w*)\s'
tested_with: "FPC 3.2"
smoke: begin write(6*7)end.
packages: {apt: [fp-compiler, binutils], brew: [fpc]}
