title: Haskell
heading: '(ghc )?haskell( ?(98|2010))?( ?\(?ghci?[ \d.]*\)?)?|ghci?'
aliases: [ghc]
extensions: [hs]
notes: >-
  A source with no `main` is a function: a bare expression, a named function or operator, an IO action, or an
  infinite list. It is compiled without the monomorphism restriction, as in GHCi. An open numeric type is
  `Integer` where it can be, or else `Double`. Only the packages that come with GHC can be imported.
program: [ghc]
version: [--numeric-version]
compile: ["{program}", -v0, -w, -O0, -dynamic, -outputdir, ., "{flags}", "{source}", -o, "{built}"]
run: ["{built}"]
compile_function: ["{program}", -v0, -w, -O0, -dynamic, -outputdir, ., "{flags}", "-i{home}:{folder}", "{home}/Main.hs", -o, "{built}"]
driver: ["{built}"]
driver_input: tokens
calls: [function, endless]
flags: [-XBangPatterns, -XFlexibleContexts, -XLambdaCase, -XMultiWayIf, -XNPlusKPatterns, -XNoMonomorphismRestriction, -XParallelListComp, -XTupleSections, -XViewPatterns]
mounts: [/var/lib/ghc]
function_like: '(?s)\A(?!.*\bmain\s*[=|])'
falsy: ["false"]
out_of_memory: 'out of memory|Unable to commit|[Hh]eap (exhausted|overflow)'
unbound_name: 'Variable not in scope:\s+(\w+)'
misread: 'Prelude\.read: no parse|readIO: no parse|end of file|[Pp]attern match failure|does not take these arguments'
includes_source: 'TemplateHaskell|QuasiQuotes|CPP|(?i:OPTIONS)'
missing_library: 'Could not (?:find|load) module \W*([\w.]+)'
tested_with: "9.0"
smoke: main=print$6*7
smoke_function: (*7)
packages: {apt: [ghc], brew: [ghc]}
