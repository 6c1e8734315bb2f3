# Programs on the public API. The example is here so that it is compiled and linted as the rest is.
add_executable(library_user ${CMAKE_CURRENT_LIST_DIR}/library_user.c)
add_executable(embed ${PROJECT_SOURCE_DIR}/scripts/examples/embed.c)
target_link_libraries(library_user PRIVATE mz_core)
target_link_libraries(embed PRIVATE mz_core)
