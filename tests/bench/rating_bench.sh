#!/usr/bin/env bash
# How well our ratings put puzzles in the order that other raters do (Spearman's correlation).
# shellcheck source=tests/bench/compare.sh
. "$(dirname "$0")/compare.sh"

# Replaces each line's number by its rank. Equal numbers share the mean of their ranks.
ranks() {
    awk '{ value[NR] = $1 + 0; count[$1 + 0]++ }
         END {
             for (a in count)
                 for (b in count)
                     rank[a] += (b + 0 < a + 0) ? count[b] : (a == b) * (count[b] + 1) / 2
             for (i = 1; i <= NR; i++)
                 print rank[value[i]]
         }'
}

# correlate TITLE FILE: the file has a puzzle and the other rater's number on each line.
correlate() {
    awk '{ print $1 }' "$2" | gridrace-puzzle rate | awk '{ print $2 }' | ranks >"$scratch/ours"
    awk '{ print $2 }' "$2" | ranks | paste "$scratch/ours" - | awk -v title="$1" '
        { xx += $1 * $1; yy += $2 * $2; xy += $1 * $2 }
        END {
            mean = NR * ((NR + 1) / 2) ^ 2
            printf "%-36s %5d puzzles  %.4f\n", title, NR, (xy - mean) / sqrt((xx - mean) * (yy - mean))
        }'
}

echo 'Rank correlation of ratings'
rated=${DATA:-}/rated_4000.txt
if [ -r "$rated" ]; then
    awk 'NR % 2 == 1' "$rated" >"$scratch/odd"
    awk 'NR % 2 == 0' "$rated" >"$scratch/even"
    correlate 'Sudoku Explainer, odd lines' "$scratch/odd"
    correlate 'Sudoku Explainer, even lines' "$scratch/even"
else
    echo 'rated_4000.txt skipped: name the folder that holds it, as in "make bench DATA=folder"'
fi

needs qqwing
class=0
for difficulty in simple easy intermediate expert; do
    class=$((class + 1))
    qqwing --generate 50 --difficulty $difficulty --one-line | sed "s/\$/ $class/"
done >"$scratch/classes"
correlate "qqwing's four classes" "$scratch/classes"
