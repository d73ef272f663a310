# shellcheck shell=bash
# For scripts that measure gridrace-puzzle beside another program, whole process against whole
# process. Times are processor time, user and system, so that a busy machine disturbs them little.
set -euo pipefail
export LC_ALL=C

PATH=${GRIDRACE_BIN:?run this through "make bench"}:$PATH:/usr/games
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

die() {
    echo "$*" >&2
    exit 1
}

# needs PROGRAM: skips the rest of the benchmark if the program is missing.
needs() {
    command -v "$1" >/dev/null && return
    echo "Skipped: $1 is not installed."
    exit 0
}

# rate PUZZLES RUNS INPUT OUTPUT COMMAND...: puzzles a second, over several runs of the command.
rate() {
    local puzzles=$1 runs=$2 input=$3 output=$4 TIMEFORMAT='%3U %3S' run
    shift 4
    { time for ((run = 0; run < runs; run++)); do
        "$@" <"$input" >"$output" 2>&3 || die "Failed: $*" 2>&3
    done; } 3>&2 2>"$scratch/time"
    awk -v puzzles=$((puzzles * runs)) '{ print puzzles / ($1 + $2) }' "$scratch/time"
}

# heading WORK RIVAL
heading() {
    printf '%-28s %12s %12s %8s %8s\n' "$1" gridrace/s "$2/s" ratio target
}

# row WORK OUR_RATE THEIR_RATE TARGET
row() {
    awk -v work="$1" -v ours="$2" -v theirs="$3" -v target="$4" 'BEGIN {
        ratio = ours / theirs
        printf "%-28s %12.0f %12.0f %7.1fx %7dx  %s\n", work, ours, theirs, ratio, target,
               (ratio >= target ? "met" : "MISSED")
    }'
}

# solutions_in FILE: the solutions in qqwing's output that it found to be the only one.
solutions_in() {
    awk '/is unique/ { print previous } { previous = $0 }' "$1"
}
