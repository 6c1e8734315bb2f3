# Build:    cmake -S . -B build && cmake --build build
# Check:    mazefolio plugin check build/template.so
# Try:      MAZEFOLIO_PLUGIN_PATH="$PWD/build" mazefolio maze @FLAG@ template
# Install:  cmake --install build
#
# Without CMake:
#   cc -O2 -shared -fPIC $(pkg-config --cflags mazefolio) template.c -o template.so
cmake_minimum_required(VERSION 3.20)
project(template C)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE RelWithDebInfo)
endif()

# The hint is where the program that wrote this file is installed; any other copy is found too.
find_package(mazefolio 1 REQUIRED HINTS [[@PREFIX@]])

mazefolio_add_plugin(plugin template.c)
set_target_properties(plugin PROPERTIES OUTPUT_NAME template)
target_compile_options(plugin PRIVATE -Wall -Wextra)
install(TARGETS plugin DESTINATION "${mazefolio_USER_PLUGIN_DIR}")
