#!/usr/bin/env bash
# Fuzzes the parsers that are our own, each for SECONDS (60 unless given): run.sh [SECONDS [TARGET...]]
# It needs a finished build, clang and libclang-rt-dev. What it finds is left in build/fuzz.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
source=$PWD build=$PWD/build seconds=${1:-60}
targets=("${@:2}")
((${#targets[@]} > 0)) || targets=(maze_document pdf_content text_mask option_strings)

sanitize=-fsanitize=address,undefined
CC=clang cmake -S . -B build/fuzz -G Ninja --log-level=WARNING \
    -DCMAKE_C_FLAGS="-g $sanitize,fuzzer-no-link -fno-sanitize-recover=all"
cmake --build build/fuzz --target mz_renderers
lua=lua5.4
pkg-config --exists $lua || lua=lua
read -ra flags < <(pkg-config --cflags-only-I --libs $lua jansson libqpdf cairo glib-2.0)
cd build/fuzz

# Each corpus starts from what the program itself writes or accepts.
mkdir -p corpus/{maze_document,pdf_content,text_mask,option_strings}
count=0
for options in "--size 2" "--grid polar --size 2" "--size 3x3x2 --weave 1" "--grid voronoi --size 2" \
    "--drawing $build/share/mazefolio/examples/fish.svg --size 10"; do
    read -ra words <<<"$options"
    "$build/mazefolio" maze "${words[@]}" --seed 1 -o "corpus/maze_document/$((++count)).json"
done
printf 'q 1 0 0 1 9 9 cm .5 w 0 g 0 0 m 9 9 l S BT /F 9 Tf [(a) 1 <62>] TJ ET /X Do Q' >corpus/pdf_content/1
printf '0 0 m 99 0 l 0 99 l W n 9 9 m 60 9 l 60 9.3 l 9 9.3 l f BT /T 9 Tf (a) Tj ET' >corpus/pdf_content/2
printf '9 0 0 9 9 9 cm BI /W 2 /H 1 /CS /RGB /BPC 8 /F /AHx ID 111111222222> EI' >corpus/pdf_content/3
printf '..X.\n.#..\n x..\n' >corpus/text_mask/1
for text in 20x24 4mm 8.5x11in '#336699' prim:variant=cells growing-tree:newest=0.25,wilson \
    automaton:rule=B3/S1234 braid:share=0.2 2-8 3,4 top-left; do
    count=$((count + 1))
    printf '\2%s' "$text" >"corpus/option_strings/$count"
done

export LUA_PATH="$source/tests/fuzz/?.lua;$build/share/lua/5.4/?.lua;$build/share/lua/5.4/?/init.lua"
export LUA_CPATH="$build/lib/lua/5.4/?.so"
for target in "${targets[@]}"; do
    harness=$source/tests/fuzz/$target.c
    # Lua frees late, which would set off a slow search for leaks after every input.
    leaks=1
    [[ -f $harness ]] || harness=$source/tests/fuzz/lua_parser.c leaks=0
    clang -g -O1 "$sanitize,fuzzer" -D_GNU_SOURCE -I"$source"{,/core/include} \
        "$harness" libmz_renderers.a -Llib -lmazefolio -Wl,-rpath,"$PWD/lib" "${flags[@]}" -lm \
        -o "$target"
    FUZZ_SCRIPT=$source/tests/fuzz/$target.lua "./$target" "corpus/$target" \
        -max_total_time="$seconds" -detect_leaks=$leaks -timeout=10 -verbosity=0 -print_final_stats=1
done
