#!/usr/bin/env bash
# Fuzzes the parsers that are our own, each for SECONDS (60 unless given): run.sh [SECONDS [TARGET...]]
# It needs a finished build, clang and libclang-rt-dev. What it finds is left in build/fuzz.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source=$PWD seconds=${1:-60}
targets=("${@:2}")
((${#targets[@]} > 0)) || targets=(maze_document pdf_content text_mask option_strings saved_maze
    manifest series theme scenes_file words_file sequence_labels picture)

CC=clang cmake -S . -B build/fuzz -G Ninja --log-level=WARNING \
    -DMAZEFOLIO_SANITIZE=ON -DCMAKE_C_FLAGS=-fsanitize=fuzzer-no-link
cmake --build build/fuzz
lua=lua5.4
pkg-config --exists $lua || lua=lua
read -ra flags < <(pkg-config --cflags-only-I --libs $lua jansson libqpdf libdeflate cairo glib-2.0)
cd build/fuzz

# Each corpus starts from what the program itself writes or accepts.
mkdir -p corpus/{maze_document,pdf_content,text_mask,option_strings,sequence_labels,picture}
mkdir -p corpus/{saved_maze,manifest,series,theme,scenes_file,words_file}
cp -f "$source"/tests/frozen/*/mazes/*.json corpus/maze_document
cp -f "$source"/tests/frozen/1.1/files/boat.svg .
cp -f "$source"/tests/frozen/1.1/files/scenes.txt corpus/scenes_file
cp -f "$source"/{tests/frozen/1.1/files/words,scripts/examples/german}.txt corpus/words_file
count=0
for text in A-H 9-1 1..8 3x7 'RED FOX' do/re/mi/fa/so/la/ti Α-Θ; do
    count=$((count + 1))
    printf %s "$text" >"corpus/sequence_labels/$count"
done
printf '\0\50\40\40\300\300\51\200\200\40\60' >corpus/picture/1
printf 'q 1 0 0 1 9 9 cm .5 w 0 g 0 0 m 9 9 l S BT /F 9 Tf [(a) 1 <62>] TJ ET /X Do Q' >corpus/pdf_content/1
printf '0 0 m 99 0 l 0 99 l W n 9 9 m 60 9 l 60 9.3 l 9 9.3 l f BT /T 9 Tf (a) Tj ET' >corpus/pdf_content/2
printf '9 0 0 9 9 9 cm BI /W 2 /H 1 /CS /RGB /BPC 8 /F /AHx ID 111111222222> EI' >corpus/pdf_content/3
printf '..X.\n.#..\n x..\n' >corpus/text_mask/1
for text in 20x24 4mm 8.5x11in '#336699' prim:variant=cells growing-tree:newest=0.25,wilson \
    automaton:rule=B3/S1234 braid:share=0.2 2-8 3,4 top-left keys:count=2,jump mirror 5:9 \
    '3=The Hive' 0,0.5 a4-landscape; do
    count=$((count + 1))
    printf '\2%s' "$text" >"corpus/option_strings/$count"
done

export LUA_PATH="$source/tests/fuzz/?.lua;$PWD/share/lua/5.4/?.lua;$PWD/share/lua/5.4/?/init.lua"
export LUA_CPATH="$PWD/lib/lua/5.4/?.so" MAZEFOLIO_SOURCE=$source
export G_SLICE=always-malloc
export LSAN_OPTIONS="suppressions=\"$source/tests/support/leaks.txt\":print_suppressions=0"
for target in "${targets[@]}"; do
    harness=$source/tests/fuzz/$target.c
    # Lua frees late, which would set off a slow search for leaks after every input.
    leaks=1
    [[ -f $harness ]] || harness=$source/tests/fuzz/lua_parser.c leaks=0
    clang -g -O1 -fsanitize=address,undefined,fuzzer -rdynamic -D_GNU_SOURCE -I"$source"{,/core/include} \
        "$harness" libmz_renderers.a -Llib -lmazefolio -Wl,-rpath,"$PWD/lib" "${flags[@]}" -lm \
        -o "$target"
    FUZZ_SCRIPT=$source/tests/fuzz/$target.lua "./$target" "corpus/$target" \
        -max_total_time="$seconds" -detect_leaks=$leaks -timeout=60 -verbosity=0 -print_final_stats=1
done
