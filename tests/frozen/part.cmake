# Each release's plugins are built against that release's own copy of the headers.
file(GLOB sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*/plugins/*.c)
foreach(source ${sources})
    string(REGEX MATCH "([^/]+)/plugins/([^/]+)\\.c$" match ${source})
    set(release ${CMAKE_MATCH_1})
    set(target ${CMAKE_MATCH_2}-${release})
    add_library(${target} MODULE ${source})
    target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_LIST_DIR}/${release}/plugins/include)
    set_target_properties(${target} PROPERTIES PREFIX ""
        LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/frozen/${release})
endforeach()
