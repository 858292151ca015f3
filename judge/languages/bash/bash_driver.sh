# Calls a Bash function on each case. docs/drivers.md describes the protocol.
# The source shares this shell, so every name here has a prefix, and nothing depends on IFS.

_judge_path=$1 _judge_result=$3 _judge_wanted=$4 _judge_name=${4:-$5} _judge_marker=$6 _judge_typing=$8
set --
exec 103<&3 104>&4 3<&- 4>&-

# Reads one value into _judge_words. A list at depth $1 or below becomes one word.
_judge_read() {
    local kind=${_judge_tokens[_judge_at++]} number= text= first=${#_judge_words[@]} IFS=' '
    [[ $kind == n ]] || number=${_judge_tokens[_judge_at++]}
    case $kind in
        c) printf -v text '\\U%08x' "$number" ;;
        s) ((number)) && printf -v text '\\U%08x' "${_judge_tokens[@]:_judge_at:number}"
           ((_judge_at += number)) ;;
        [lm]) [[ $kind == m ]] && ((number *= 2))
           [[ ${_judge_tokens[_judge_at]} == l ]] && IFS=$'\n'
           while ((number--)); do _judge_read $(($1 - 1)); done
           (($1 > 0)) || _judge_words=("${_judge_words[@]:0:first}" "${_judge_words[*]:first}")
           return ;;
        *) text=$number ;;
    esac
    printf -v text %b "$text"
    _judge_words+=("$text")
}

# Sets _judge_name to the function to call, or to nothing, and greets.
_judge_choose() {
    local IFS=$'\n' own=() others=() name ranking chosen= named=
    while read -r name; do
        [[ $name == _judge_* ]] || own+=("$name")
    done < <(shopt -s extdebug; compgen -A function | while read -r name; do declare -F -- "$name"; done | sort -snk2 | cut -d' ' -f1)
    for name in "${own[@]}"; do [[ $name == "$_judge_name" ]] && named=$name; done
    IFS=' ' read -ra ranking <<<"${JUDGE_RANKING-}"
    for name in "${ranking[@]}"; do declare -F -- "$name" >/dev/null && chosen=$name && break; done
    [[ $_judge_wanted || $_judge_is_program ]] && chosen= || chosen=${chosen:-${own[*]: -1}}
    _judge_name=${named:-$chosen}
    for name in "${own[@]}"; do [[ $name == "$_judge_name" ]] || others+=("\"$name\""); done
    IFS=,
    [[ $_judge_name ]] && chosen="true,\"$_judge_name\"" || chosen=false,null
    echo "[$chosen,[${others[*]}],null]" >&104
}

if ! _judge_problem=$("$BASH" -n "$_judge_path" 2>&1); then
    echo "!SyntaxError: ${_judge_problem//$'\n'/ }" >&104
    exit
fi
# A source that reads input while it loads is a program.
{ . "$_judge_path"; read -r _judge_problem || _judge_is_program=1; } <<<''
_judge_choose
[[ $_judge_typing ]] && _judge_depth=1 || _judge_depth=99

while [[ $_judge_name ]] && IFS=' ' read -r -u 103 -a _judge_tokens; do
    _judge_at=0 _judge_words=() _judge_status=
    _judge_read "$_judge_depth"
    # An error in an expansion abandons the whole command, which `eval` confines to this line.
    eval '"$_judge_name" "${_judge_words[@]}"; _judge_status=$?'
    builtin printf %s "$_judge_marker"
    if [[ ! $_judge_status ]]; then
        builtin echo '!"The function was stopped by an error in an expansion."'
    elif [[ $_judge_status == 0 || $_judge_result == print ]]; then
        builtin echo null
    else
        builtin echo "!$_judge_status"
    fi >&104
done
