title: Nim
heading: 'nim(rod)?( v?(?P<version>[0-2]\.[\d.]+)\+?)?'
extensions: [nim]
function_like: '\A(import.*\n)*(proc|func)\b(?![\s\S]*\becho\b)'
program: [nim]
mounts: [/etc/nim]
compile: ["{program}", c, --hints:off, --warnings:off, --parallelBuild:1, "{flags}", "-o:{built}", "{source}"]
run: ["{built}"]
flags: [-d:release, -d:danger]
falsy: ["false"]
out_of_memory: out of memory
misread: '\[(ValueError|EOFError|IndexDefect)\]'
# Nim ignores case and underscores within a name.
includes_source: '(?i)s_?l_?u_?r_?p|g_?o_?r_?g_?e|s_?t_?a_?t_?i_?c|r_?e_?a_?d|m_?a_?c_?r_?o|i_?n_?c_?l_?u_?d_?e|\{\s*\.'
tested_with: "1.6"
smoke: echo 6*7
packages: {apt: [nim, gcc, libc6-dev], brew: [nim]}
