#!/bin/sh
# Runs libFuzzer targets one after another. Each keeps its corpus, log and findings beside itself.
#
#   tests/fuzz/run.sh SECONDS PROGRAM...
set -eu

seconds=$1
shift
# libFuzzer takes 0, and anything that is not a number, to mean for ever.
if ! [ "$seconds" -gt 0 ] 2>/dev/null; then
    echo "FUZZ_SECONDS is \"$seconds\". Give a whole number above 0." >&2
    exit 2
fi

status=0
for program; do
    mkdir -p "$program.corpus"
    printf '%s, for %s s: ' "${program##*/}" "$seconds"
    if FUZZ_SEEDS=$program.corpus FUZZ_DICTIONARY=$program.dict "$program" "$program.corpus" \
        -dict="$program.dict" -artifact_prefix="$program." -max_total_time="$seconds" \
        -max_len=8192 -timeout=25 >"$program.log" 2>&1; then
        awk '$2 == "DONE" { print substr($1, 2) " inputs, " $4 " edges, no fault" }' "$program.log"
    else
        status=1
        echo FAILED
        grep -v '^#[0-9]' "$program.log" | tail -n 80
        echo "To see it again, run $program with the input named above."
    fi
done
exit $status
