# Each release's plugins and programs are built against that release's own copy of the headers.
file(GLOB sources CONFIGURE_DEPENDS
    ${CMAKE_CURRENT_LIST_DIR}/*/plugins/*.c ${CMAKE_CURRENT_LIST_DIR}/*/programs/*.c)
foreach(source ${sources})
    string(REGEX MATCH "([^/]+)/([^/]+)/([^/]+)\\.c$" match ${source})
    set(release ${CMAKE_MATCH_1})
    set(target ${CMAKE_MATCH_3}-${release})
    if(CMAKE_MATCH_2 STREQUAL plugins)
        add_library(${target} MODULE ${source})
    else()
        # Linking the target mz_core would also put today's headers on the path.
        add_executable(${target} ${source})
        add_dependencies(${target} mz_core)
        target_link_libraries(${target} PRIVATE $<TARGET_LINKER_FILE:mz_core>)
        set_target_properties(${target} PROPERTIES BUILD_RPATH ${PROJECT_BINARY_DIR}/lib)
    endif()
    target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_LIST_DIR}/${release}/plugins/include)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/frozen/${release})
    set_target_properties(${target} PROPERTIES PREFIX ""
        LIBRARY_OUTPUT_DIRECTORY ${folder} RUNTIME_OUTPUT_DIRECTORY ${folder})
endforeach()
