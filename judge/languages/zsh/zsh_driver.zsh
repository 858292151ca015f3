# Calls a Zsh function on each case. docs/drivers.md describes the protocol.
# The source shares this shell and its options, so every name here has a prefix.

_judge_path=$1 _judge_result=$3 _judge_wanted=$4 _judge_name=${4:-$5} _judge_marker=$6 _judge_typing=$8
_judge_is_program=
set --
exec {_judge_requests}<&3 {_judge_replies}>&4 3<&- 4>&-

# Reads one value into _judge_words. A list at depth $1 or below becomes one word.
_judge_read() {
    emulate -L zsh
    local kind=$_judge_tokens[++_judge_at] number= text= first=$#_judge_words separator=' '
    [[ $kind == n ]] || number=$_judge_tokens[++_judge_at]
    case $kind in
        c) text=${(#)number} ;;
        s) repeat $number text+=${(#)_judge_tokens[++_judge_at]} ;;
        [lm]) [[ $kind == m ]] && number=$((number * 2))
           [[ $_judge_tokens[_judge_at+1] == l ]] && separator=$'\n'
           repeat $number _judge_read $(($1 - 1))
           (($1 > 0)) || _judge_words=("${(@)_judge_words[1,first]}" "${(pj:$separator:)_judge_words[first+1,-1]}")
           return 0 ;;
        *) text=$number ;;
    esac
    _judge_words+=("$text")
}

# Sets _judge_name to the function to call, or to nothing, and greets.
_judge_choose() {
    emulate -L zsh
    local own=() name chosen source=$(<$_judge_path)
    for name in ${${(k)functions}:#_judge_*}; own+=("${#${source%%${name}[ \(]*}} $name")
    own=(${${(n)own}#* })
    local ranking=(${=JUDGE_RANKING-})
    ranking=(${ranking:*own})
    if ((!$own[(Ie)$_judge_name])); then
        [[ -n $_judge_wanted$_judge_is_program ]] && _judge_name= || _judge_name=${ranking[1]:-$own[-1]}
    fi
    own=(${own:#$_judge_name})
    [[ -n $_judge_name ]] && chosen=true,${(qqq)_judge_name} || chosen=false,null
    print -ru $_judge_replies "[$chosen,[${own:+${(j:,:)${(@qqq)own}}}],null]"
}

# Under -e, a false status of the function would end the driver.
set +e
# A source that reads input while it loads is a program.
{ . "$_judge_path"; _judge_status=$?; read -r _judge_line || _judge_is_program=1; } <<<''
if [[ $_judge_status == 126 ]]; then
    _judge_line=$(zsh -fn "$_judge_path" 2>&1)
    print -ru $_judge_replies "!SyntaxError: ${_judge_line%%$'\n'*}"
    exit
fi
_judge_choose
[[ -n $_judge_typing ]] && _judge_depth=1 || _judge_depth=99

while [[ -n $_judge_name ]] && IFS=' ' read -r -u $_judge_requests -A _judge_tokens; do
    _judge_at=0 _judge_words=() _judge_status=
    _judge_read $_judge_depth
    # An error abandons the whole command, which `eval` confines to this line.
    eval '"$_judge_name" "${_judge_words[@]}"; _judge_status=$?'
    builtin print -rn -- "$_judge_marker"
    if [[ -z $_judge_status ]]; then
        builtin print -u $_judge_replies '!"The function was stopped by an error."'
    elif [[ $_judge_status == 0 || $_judge_result == print ]]; then
        builtin print -u $_judge_replies null
    else
        builtin print -u $_judge_replies "!$_judge_status"
    fi
done
