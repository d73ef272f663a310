#!/usr/bin/env bash
# Solving and proving unique, beside qqwing. The two must print the same solutions.
# shellcheck source=tests/bench/compare.sh
. "$(dirname "$0")/compare.sh"

# One run of ours is too short to time well.
RUNS=20

# compare FILE TARGET
compare() {
    local file=${DATA:-}/$1 puzzles ours theirs
    if [ -z "${DATA:-}" ] || [ ! -r "$file" ]; then
        printf '%-28s skipped: name the folder that holds it, as in "make bench DATA=folder"\n' "$1"
        return
    fi
    puzzles=$(grep -c . "$file")
    ours=$(rate "$puzzles" $RUNS /dev/null "$scratch/ours" gridrace-puzzle solve "$file")
    theirs=$(rate "$puzzles" 1 "$file" "$scratch/theirs" qqwing --solve --count-solutions --one-line)
    solutions_in "$scratch/theirs" | cmp -s - "$scratch/ours" ||
        die "gridrace-puzzle and qqwing disagree on the solutions of $file."
    row "$1" "$ours" "$theirs" "$2"
}

heading 'solve and prove unique' qqwing
needs qqwing
compare 17clue_5k.txt 60
compare top1465.txt 70
