# Tests are found by their names:
#   unit/*.c             cmocka programs
#   lua/*_test.lua       the Lua API, under the program and again under stock Lua
#   commands/*_test.lua  the commands, end to end
#   slow/*_test.lua      large inputs, other compilers and installing; not under AddressSanitizer
# ThreadSanitizer runs only the streams, and the cases that have "thread" in their names.
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
find_program(STOCK_LUA NAMES lua5.4 lua NAMES_PER_DIR REQUIRED)
execute_process(COMMAND ${STOCK_LUA} -e "io.write(_VERSION)" OUTPUT_VARIABLE version)
if(NOT version STREQUAL "Lua 5.4")
    message(FATAL_ERROR "${STOCK_LUA} is not Lua 5.4; name one with -DSTOCK_LUA=PATH")
endif()

set(environment
    MAZEFOLIO_SOURCE=${PROJECT_SOURCE_DIR}
    MAZEFOLIO_BUILD=${PROJECT_BINARY_DIR}
    MAZEFOLIO_PLUGIN_PATH=
    XDG_DATA_HOME=${CMAKE_CURRENT_BINARY_DIR}/data)
if(MAZEFOLIO_SANITIZE STREQUAL thread)
    set(suppressions ${CMAKE_CURRENT_SOURCE_DIR}/support/races.txt)
    # A program that ends by a signal would hide a race that was only reported. Our code nests
    # no locks, and those of GLib that seem never to be released overflow the deadlock check.
    list(APPEND environment MAZEFOLIO_SANITIZED=1 G_SLICE=always-malloc
        "TSAN_OPTIONS=suppressions=\"${suppressions}\":halt_on_error=1:detect_deadlocks=0")
elseif(MAZEFOLIO_SANITIZE)
    set(suppressions ${CMAKE_CURRENT_SOURCE_DIR}/support/leaks.txt)
    # GCC 12's runtime may mistake a loaded module's thread-local block for one of glibc 2.19, and
    # its leak check then crashes. Leaks are found as well without that interceptor.
    list(APPEND environment MAZEFOLIO_SANITIZED=1 G_SLICE=always-malloc
        ASAN_OPTIONS=intercept_tls_get_addr=0
        "LSAN_OPTIONS=suppressions=\"${suppressions}\":print_suppressions=0")
endif()

function(mazefolio_test name)
    add_test(NAME ${name} COMMAND ${ARGN})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 1200)
endfunction()

file(GLOB sources CONFIGURE_DEPENDS plugins/*.c)
foreach(source ${sources})
    mazefolio_plugin(${source} ${CMAKE_CURRENT_BINARY_DIR}/plugins)
endforeach()

set(runner ${CMAKE_CURRENT_SOURCE_DIR}/support/run.lua)
file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    lua/*_test.lua commands/*_test.lua slow/*_test.lua)
foreach(script ${scripts})
    string(REPLACE _test.lua "" name ${script})
    set(path ${CMAKE_CURRENT_SOURCE_DIR}/${script})
    if(MAZEFOLIO_SANITIZE STREQUAL thread AND NOT name MATCHES /stream$)
        file(STRINGS ${path} threaded REGEX "test.case\\(.*thread")
        if(threaded)
            mazefolio_test(${name} program run ${runner} ${path} thread)
        endif()
    elseif(NOT (MAZEFOLIO_SANITIZE AND name MATCHES "^slow/"))
        mazefolio_test(${name} program run ${runner} ${path})
    endif()
    if(name MATCHES "^lua/" AND NOT MAZEFOLIO_SANITIZE)
        mazefolio_test(stock-${name} ${STOCK_LUA} ${runner} ${path})
    endif()
endforeach()

if(MAZEFOLIO_SANITIZE STREQUAL thread)
    return()
endif()

file(GLOB sources CONFIGURE_DEPENDS unit/*.c)
foreach(source ${sources})
    get_filename_component(name ${source} NAME_WE)
    add_executable(unit_${name} ${source})
    target_include_directories(unit_${name} PRIVATE support)
    target_compile_definitions(unit_${name} PRIVATE MZ_BUILD="${PROJECT_BINARY_DIR}")
    target_link_libraries(unit_${name} PRIVATE mz_rules mz_photo mz_renderers PkgConfig::CMOCKA)
    mazefolio_test(unit/${name} unit_${name})
endforeach()

file(GLOB parts CONFIGURE_DEPENDS */part.cmake)
foreach(part ${parts})
    include(${part})
endforeach()
