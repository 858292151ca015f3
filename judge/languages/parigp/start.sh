# gp takes no arguments for a script, so they go in the environment. `input()` reads from where the
# running command came, so that command is the first line of standard input.
program=$1 memory=$2 command=$3
export JUDGE_SOURCE="$4" JUDGE_CALL="$5" JUDGE_RESULT="$6" JUDGE_WANTED="$7" JUDGE_PREFERRED="$8"
export JUDGE_MARKER="$9" JUDGE_TYPING="${11}"
{ echo "$command()"; cat; } |
    "$program" -q -f -D breakloop=0 -D debugmem=0 -D nbthreads=1 -D "parisizemax=${memory}M" \
        "${0%/*}/driver.gp"
