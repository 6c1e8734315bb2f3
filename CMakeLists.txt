cmake_minimum_required(VERSION 3.20)
project(mazefolio VERSION 1.1.0 DESCRIPTION "Mazes and printable puzzle books" LANGUAGES C)

option(MAZEFOLIO_TESTS "Build the tests" OFF)
option(MAZEFOLIO_WERROR "Treat warnings as errors" OFF)
set(MAZEFOLIO_SANITIZE OFF CACHE STRING
    "ON for AddressSanitizer and UndefinedBehaviorSanitizer, or thread for ThreadSanitizer")

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_C_FLAGS_RELEASE -O2)
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Fused multiply-add would round differently from one machine to the next.
add_compile_options(-Wall -Wextra -Wshadow -ffp-contract=off -fno-math-errno)
add_link_options(LINKER:--as-needed)
if(MAZEFOLIO_WERROR)
    add_compile_options(-Werror)
endif()
if(MAZEFOLIO_SANITIZE STREQUAL thread)
    add_compile_options(-g1 -O1 -fsanitize=thread)
    add_link_options(-fsanitize=thread)
elseif(MAZEFOLIO_SANITIZE)
    add_compile_options(-g -fsanitize=address,undefined -fno-sanitize-recover=all)
    add_link_options(-fsanitize=address,undefined)
endif()

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(GIF 5.1 REQUIRED)
pkg_check_modules(LUA QUIET IMPORTED_TARGET lua>=5.4 lua<5.5)
if(NOT LUA_FOUND)
    pkg_check_modules(LUA REQUIRED IMPORTED_TARGET lua5.4)
endif()
# docs/building.md names the call that sets each least version.
pkg_check_modules(GEOS REQUIRED IMPORTED_TARGET geos>=3.11)
pkg_check_modules(LIBRARIES REQUIRED IMPORTED_TARGET
    cairo>=1.16 pangocairo>=1.50 pangoft2>=1.50 fontconfig gio-2.0>=2.66 librsvg-2.0>=2.52
    gdk-pixbuf-2.0>=2.32 libpng>=1.5 libxml-2.0>=2.6 libqpdf>=10.6 jansson>=2.11 libdeflate>=1.9)
# qpdf may ask for a standard of C++, which a C compiler refuses.
list(FILTER LIBRARIES_CFLAGS_OTHER EXCLUDE REGEX ^-std=)
set_property(TARGET PkgConfig::LIBRARIES
    PROPERTY INTERFACE_COMPILE_OPTIONS ${LIBRARIES_CFLAGS_OTHER})

# The build folder is laid out as an installation is, so the program finds its parts in one way.
set(NATIVE_FOLDER lib/lua/5.4/mazefolio/native)
set(PLUGIN_FOLDER lib/mazefolio/plugins)

function(mazefolio_sources variable)
    list(TRANSFORM ARGN APPEND /*.c)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARGN})
    set(${variable} ${files} PARENT_SCOPE)
endfunction()

# Tells a source which files a folder has: there MZ_EACH_FILE(X) stands for X(name) of each.
# Those named after the folder come first, in that order, which is the order of the help.
function(mazefolio_list source folder)
    file(GLOB names CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/${folder} ${folder}/*.c)
    list(TRANSFORM names REPLACE "[.]c$" "")
    list(PREPEND names ${ARGN})
    list(REMOVE_DUPLICATES names)
    list(JOIN names ")X(" names)
    set_property(SOURCE ${source} PROPERTY COMPILE_OPTIONS "-DMZ_EACH_FILE(X)=X(${names})")
endfunction()

mazefolio_list(core/grid/tilings.c core/grid/tilings
    square hex hex_flat triangle polar octagon diagonal)
mazefolio_list(renderers/figure/drawing.c renderers/figure/styles
    lines corridors rounded blocks centerline organic)

add_library(mz_plugin_headers INTERFACE)
target_include_directories(mz_plugin_headers INTERFACE core/include)

# The core, on libc alone. core/exports.map says which of its symbols are public.
mazefolio_sources(sources core/base core/grid core/maze core/host)
add_library(mz_core SHARED ${sources})
target_include_directories(mz_core PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(mz_core PUBLIC _GNU_SOURCE MZ_VERSION="${PROJECT_VERSION}")
target_compile_options(mz_core PRIVATE -fno-semantic-interposition)
target_link_libraries(mz_core PUBLIC mz_plugin_headers m ${CMAKE_DL_LIBS} Threads::Threads)
target_link_options(mz_core PRIVATE LINKER:-Bsymbolic-functions
    LINKER:--version-script=${PROJECT_SOURCE_DIR}/core/exports.map)
set_target_properties(mz_core PROPERTIES OUTPUT_NAME mazefolio C_VISIBILITY_PRESET default
    SOVERSION ${PROJECT_VERSION_MAJOR} LIBRARY_OUTPUT_DIRECTORY lib)
install(TARGETS mz_core LIBRARY DESTINATION lib)

# Installs a target that finds the core by a relative path, in the build folder too: CMake would
# pad a path that it must rewrite with an empty entry, which the loader reads as the current folder.
function(mazefolio_install target folder)
    file(RELATIVE_PATH core /${folder} /lib)
    set_property(TARGET ${target} APPEND PROPERTY INSTALL_RPATH $ORIGIN/${core})
    set_target_properties(${target} PROPERTIES
        BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH_USE_LINK_PATH ON)
    install(TARGETS ${target} DESTINATION ${folder})
endfunction()

# Builds a folder as a static library that uses the libraries named after it.
function(mazefolio_part name folder)
    mazefolio_sources(sources ${folder})
    add_library(${name} STATIC ${sources})
    target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

mazefolio_part(mz_difficulty core/ext/difficulty mz_core)
mazefolio_part(mz_rules core/ext/rules mz_difficulty)
mazefolio_part(mz_shapes core/ext/shapes mz_core PkgConfig::GEOS)
mazefolio_part(mz_photo core/ext/photo mz_shapes)
mazefolio_part(mz_renderers renderers mz_shapes PkgConfig::LIBRARIES GIF::GIF)
mazefolio_part(mz_binding scripts/host/binding mz_rules mz_photo mz_renderers)
target_include_directories(mz_binding SYSTEM PUBLIC ${LUA_INCLUDE_DIRS})

# Each folder is a Lua module of its own that links only the libraries it calls. A command then
# loads only what it uses: loading them all takes longer than drawing a small maze.
file(GLOB folders CONFIGURE_DEPENDS LIST_DIRECTORIES true scripts/host/modules/*)
foreach(folder ${folders})
    get_filename_component(name ${folder} NAME)
    mazefolio_sources(sources ${folder})
    add_library(native_${name} MODULE ${sources})
    target_link_libraries(native_${name} PRIVATE mz_binding)
    # Unloading Pango at exit can crash the interpreter.
    target_link_options(native_${name} PRIVATE LINKER:-z,nodelete)
    set_target_properties(native_${name} PROPERTIES PREFIX "" OUTPUT_NAME ${name}
        LIBRARY_OUTPUT_DIRECTORY ${NATIVE_FOLDER})
    mazefolio_install(native_${name} ${NATIVE_FOLDER})
endforeach()

# Builds one C file as a plugin in `folder`, and sets `target` to its target.
function(mazefolio_plugin source folder)
    get_filename_component(name ${source} NAME_WE)
    add_library(plugin_${name} MODULE ${source})
    target_link_libraries(plugin_${name} PRIVATE mz_plugin_headers)
    if(NOT MAZEFOLIO_SANITIZE)
        target_link_options(plugin_${name} PRIVATE LINKER:-z,defs)
    endif()
    set_target_properties(plugin_${name} PROPERTIES PREFIX "" OUTPUT_NAME ${name}
        LIBRARY_OUTPUT_DIRECTORY ${folder})
    set(target plugin_${name} PARENT_SCOPE)
endfunction()

file(GLOB sources CONFIGURE_DEPENDS
    plugins/generators/*.c plugins/transforms/*.c plugins/solvers/*.c plugins/rules/*.c)
foreach(source ${sources})
    mazefolio_plugin(${source} ${PROJECT_BINARY_DIR}/${PLUGIN_FOLDER})
    install(TARGETS ${target} DESTINATION ${PLUGIN_FOLDER})
endforeach()

file(GLOB sources CONFIGURE_DEPENDS
    plugins/generators/*.lua plugins/transforms/*.lua plugins/solvers/*.lua plugins/rules/*.lua)
foreach(source ${sources})
    get_filename_component(name ${source} NAME)
    configure_file(${source} ${PLUGIN_FOLDER}/${name} COPYONLY)
    install(FILES ${source} DESTINATION ${PLUGIN_FOLDER})
endforeach()

add_executable(program scripts/host/program/main.c)
target_link_libraries(program PRIVATE mz_binding PkgConfig::LUA)
set_target_properties(program PROPERTIES OUTPUT_NAME mazefolio RUNTIME_OUTPUT_DIRECTORY bin)
mazefolio_install(program bin)
file(CREATE_LINK bin/mazefolio ${PROJECT_BINARY_DIR}/mazefolio SYMBOLIC)

include(scripts/package/files.cmake)

if(MAZEFOLIO_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
