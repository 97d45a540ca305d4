#!/usr/bin/env bash
# Redo benchmark runs that ship in tles/bench/stored/, then the figures in docs/benchmarks.md.
#
#   benchmarks/stored_runs.sh FOLDER PART...
#
# FOLDER holds the outside sets (docs/benchmarks.md lists them). The parts:
#   grammar  the grammar on everything                                    under a minute
#   peers    the other libraries, or only those in PEERS; needs the       about 30 minutes
#            `peers` extra, Node.js and the two npm packages
#   local    the local model, alone and behind the grammar; needs the     about 30 minutes
#            `local` extra
#   paper    the paper's three conditions; needs the `local` extra.       about 30 minutes
#            MODEL names another model on the Hugging Face hub
#   docs     only the figures
set -euo pipefail

if [[ ! -d ${1:-} || $# -lt 2 ]]; then
    sed -n '2,/^set /s/^# \?//p' "$0" >&2
    exit 2
fi
outside=$(cd "$1" && pwd)
shift
cd "$(dirname "$0")/.."
unset TLES_MODEL

tot=(--tot-file "$outside/tot-arithmetic.jsonl" --no-texts)
trained=(--developed-on --note "The local model was trained on generated problems of the same kinds as Test of Time.")

run() {
    python -m tles.cli bench run "$@" --folder tles/bench/stored
}

# held_out SYSTEM COLLECTION SETS [OPTION...]
held_out() {
    local system=$1 collection=$2 files=() name
    for name in $3; do
        files+=("$outside"/$name.jsonl)
    done
    shift 3
    python -m tles.cli bench score "$system" "${files[@]}" --split held-out \
        --collection "$collection" --folder tles/bench/stored "$@"
}

on_dates() {
    held_out "$1" Dates "snips calendar"
}

on_every_topic() {
    on_dates "$1"
    held_out "$1" Times "ctparse-times-en marked-restaurants marked-slurp"
    held_out "$1" Languages "ctparse-times-de marked-xsid duckling-*"
    held_out "$1" Documents "documents-*"
}

# The grammar's authors have read all of these, or wrote them.
on_familiar_sets() {
    held_out "$1" "Sets that shaped the grammar" \
        "business faults sgd ctparse-en ctparse-de recognizers-*" "${@:2}"
}

# on_our_sets SYSTEM SETS
on_our_sets() {
    outside=$PWD/benchmarks/cases held_out "$1" "Written by a model" "$2"
}

part_grammar() {
    local note=(--note "The grammar leaves word problems to a model.")
    on_every_topic grammar
    on_familiar_sets grammar --developed-on
    held_out grammar Series recurrences
    on_our_sets grammar "hostile threads news-de word-problems"
    run grammar corpus
    run grammar corpus-questions "${note[@]}"
    run grammar tot-dates tot core "${tot[@]}" --developed-on "${note[@]}"
}

part_peers() {
    for peer in ${PEERS:-chrono recognizers-js parsedatetime metadate dateparser recognizers}; do
        on_every_topic "$peer"
        on_familiar_sets "$peer"
        run "$peer" corpus
    done
}

part_local() {
    on_dates local
    on_our_sets local word-problems
    run local corpus
    run auto corpus --model local
    run local core "${tot[@]}" "${trained[@]}"
    run local tot-dates --sample 100 "${tot[@]}" "${trained[@]}"
    run local tot --split held-out --sample 150 "${tot[@]}" "${trained[@]}"
}

part_paper() {
    local model=${MODEL:-HuggingFaceTB/SmolLM2-360M-Instruct} port=${PORT:-8791} file
    file=$(python -c 'from tles.paths import home; print(home() / "models")')/${model##*/}.gguf
    [[ -f $file ]] || python -m tles.translate.local.convert "$model" "$file"
    python benchmarks/model_server.py "$file" "$port" >"$file.log" 2>&1 &
    server=$!
    trap 'kill "$server"' EXIT
    until curl -fs "http://127.0.0.1:$port/health" >/dev/null; do
        kill -0 "$server" 2>/dev/null || { echo "The model server stopped; see $file.log" >&2; exit 1; }
        sleep 1
    done
    # Seven times the length of a usual reply, so that only one that never ends is cut off.
    OPENAI_BASE_URL=http://127.0.0.1:$port/v1 OPENAI_API_KEY= TLES_TIMEOUT=1800 \
        run paper tot-dates --sample "${SAMPLE:-100}" --form paper --model "${model##*/}" \
        --max-tokens 1024 --attempts 1 --examples 4 --jobs 4 --yes --skip-finished "${tot[@]}"
}

part_docs() {
    local page=docs/benchmarks.md text
    text=$(
        sed '/^<!-- tables -->$/q' "$page"
        echo
        python -m tles.cli bench table --stored || exit
        echo
        sed -n '/^<!-- end of tables -->$/,$p' "$page"
    )
    echo "$text" >"$page"
}

for part; do
    if ! declare -F "part_$part" >/dev/null; then
        echo "There is no part \"$part\": choose grammar, peers, local, paper or docs." >&2
        exit 2
    fi
done
for part; do
    "part_$part"
done
[[ ${!#} == docs ]] || part_docs
