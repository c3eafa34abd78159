# shellcheck shell=bash
# Completion for clgauntlet. It asks the program for its options and tests, so it is never out of date.
_clgauntlet() {
  local program=$1 word=$2 previous=$3 choices
  local subcommand=${COMP_WORDS[1]}
  if ((COMP_CWORD == 1)); then
    choices='run list devices hunt piglit export report diff merge benchmark completion --help --version'
  elif [[ $word == -* ]]; then
    choices=$("$program" "$subcommand" --help 2>/dev/null | grep -oE -- '--[a-z-]+' | sort -u)
  elif [[ $previous == --level ]]; then
    choices='quick default exhaustive'
  elif [[ $previous == --delivery ]]; then
    choices='source spirv'
  elif [[ $subcommand != run && $subcommand != list ]] ||
    "$program" run --help | grep -qE -- "^  $previous (FILE|JOURNAL)"; then
    return # The shell offers files.
  elif [[ $word == */* ]]; then
    choices=$("$program" list --level exhaustive "$word*" 2>/dev/null)
  else
    choices=$("$program" list --list-tests)
  fi
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _clgauntlet clgauntlet
