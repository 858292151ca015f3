title: Zsh
heading: '(pure )?(zsh|z ?shell)( v?5([.+][\w.+]*)?)?( (script|function|builtins( only)?))?'
extensions: [zsh]
function_like: '\w\s*\(\)|\bfunction\b'
program: [zsh]
run: ["{program}", -f, "{flags}", "{source}"]
# -o stays just before the names of options, one of which follows it.
flags: [
  -F, -G, -P, -y, "-4", -e, -u, --extendedglob, --forcefloat, --braceccl, --cprecedences, --cbases,
  --octalzeroes, --globsubst, --nullglob, --ksharrays, --rcexpandparam, --shwordsplit,
  -oextendedglob, -oforcefloat, -obraceccl, -ocprecedences, -o, extendedglob, forcefloat, braceccl,
  cprecedences
]
driver: ["{program}", -f, "{flags}", "{folder}/zsh_driver.zsh"]
driver_input: tokens
calls: [function]
typings: {joined: each list as one argument}
silent_functions: true
mounts: [/etc/zsh]
falsy: ["false", "0"]
syntax_error: '(?m)^\S*entry\.zsh:\d+: (parse error|unmatched)'
out_of_memory: out of (heap )?memory
notes: >-
  A function prints its answer, or under `io: open` returns it as its status. Calls share one shell.
  A list is one argument, or one for each item.
missing_library: 'command not found: (\S+)'
tested_with: "5.9"
smoke: <<<$[6*7]
packages: {apt: [zsh], brew: [zsh]}
