# Commands, options and ids are asked of the program, so that they cannot go out of date here.
_espalier_cli() {
    local word=$2 previous=$3 choices=
    local -A lists=([new]=blueprints [calc]=calculators [--format]=formats [--pattern]=patterns [--routing]=routings)
    if ((COMP_CWORD == 1)); then
        choices=$("$1" --help | sed -n 's/^  \([a-z]*\) .*/\1/p')
    elif [[ $word == -* ]]; then
        choices=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null | sed -n 's/^  \(--[a-z-]*\).*/\1/p')
    elif [[ $previous == --format && ${COMP_WORDS[1]} == import ]]; then
        choices=$("$1" list importers | cut -d' ' -f1)
    elif [[ -n ${lists[$previous]:-} ]]; then
        choices=$("$1" list "${lists[$previous]}" | cut -d' ' -f1)
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _espalier_cli espalier-cli
