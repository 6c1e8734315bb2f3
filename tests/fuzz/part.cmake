# Compiled with the tests, so that they keep up with the code; run.sh links and runs them.
file(GLOB sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.c)
add_library(fuzz_targets OBJECT ${sources})
target_link_libraries(fuzz_targets PRIVATE mz_binding)
