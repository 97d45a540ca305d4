#!/usr/bin/env bash
# Redo the benchmark runs that ship in tles/bench/stored/, then the tables in docs/benchmarks.md.
#
#   benchmarks/stored_runs.sh FOLDER [PART...]
#
# FOLDER holds the outside sets (docs/benchmarks.md lists them). The parts, by default all:
#   grammar   the grammar on everything                                  under a minute
#   peers     the other libraries; needs the `peers` extra               about 2 minutes
#   local     the local model; needs the `local` extra                   about 20 minutes
#   auto      the grammar, then the local model                          about 2 minutes
#   endpoint  SmolLM2-360M-Instruct under the paper's three conditions   about 50 minutes
#   docs      only the tables
#
# `endpoint` resumes where it stopped. It needs llama.cpp's server at OPENAI_BASE_URL:
#   python -m tles.translate.local.convert HuggingFaceTB/SmolLM2-360M-Instruct 360m.gguf
#   llama-server -m 360m.gguf --threads 1 --parallel 4 --ctx-size 20480
set -euo pipefail

if [[ ! -d ${1:-} ]]; then
    sed -n '2,/^set /s/^# \?//p' "$0" >&2
    exit 2
fi
outside=$(cd "$1" && pwd)
shift
parts=("$@")
((${#parts[@]})) || parts=(grammar peers local auto endpoint)
cd "$(dirname "$0")/.."

# With a model named, `auto` would call it in place of the local one.
unset TLES_MODEL

# Labelled under other conventions than ours, so each gets the setting that suits the system.
foreign=("$outside"/sgd.jsonl "$outside"/ctparse-*.jsonl "$outside"/recognizers-*.jsonl)
tot=(--tot-file "$outside/tot-arithmetic.jsonl" --no-texts)

run() {
    python -m tles.cli bench run "$@" --folder tles/bench/stored
}

on_outside_sets() {
    run "$@" "$outside/business.jsonl" --collection "Outside sets" --no-texts
    run "$@" "${foreign[@]}" --collection "Outside sets" --no-texts --tune
}

part_grammar() {
    local note=(--note "The grammar leaves word problems to a model.")
    run grammar corpus
    run grammar corpus-questions "${note[@]}"
    on_outside_sets grammar --developed-on
    run grammar tot-dates tot core "${tot[@]}" --developed-on "${note[@]}"
}

part_peers() {
    for peer in dateparser parsedatetime recognizers metadate; do
        run "$peer" corpus
        on_outside_sets "$peer"
    done
}

part_local() {
    local note=(--note "The local model was trained on generated problems of the same kinds as Test of Time.")
    run local corpus
    run local "$outside/business.jsonl" --collection "Outside sets" --no-texts --developed-on
    run local "${foreign[@]}" --collection "Outside sets" --no-texts --tune
    run local core "${tot[@]}" --developed-on "${note[@]}"
    run local tot --sample 800 "${tot[@]}" --developed-on "${note[@]}"
    run local tot-dates --sample 100 "${tot[@]}" --developed-on "${note[@]}"
}

part_auto() {
    run auto corpus
    on_outside_sets auto --developed-on
}

part_endpoint() {
    : "${OPENAI_BASE_URL:?name the server, such as http://127.0.0.1:8080/v1}"
    export TLES_TIMEOUT=600
    local model=(
        --model SmolLM2-360M-Instruct --max-tokens 200 --attempts 1 --examples 4 --jobs 4 --yes
        --note "SmolLM2 had 200 tokens and one attempt a case. Its times are for four requests at once on one shared core."
    )
    for condition in cot+tles+fs cot+tles cot; do
        run "$condition" corpus --sample 150 "${model[@]}"
    done
    for condition in cot cot+tles cot+tles+fs; do
        run "$condition" tot-dates --sample 100 --form paper "${model[@]}" "${tot[@]}"
    done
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

for part in "${parts[@]}"; do
    if ! declare -F "part_$part" >/dev/null; then
        echo "There is no part \"$part\": choose grammar, peers, local, auto, endpoint or docs." >&2
        exit 2
    fi
done
for part in "${parts[@]}"; do
    "part_$part"
done
[[ ${parts[-1]} == docs ]] || part_docs
