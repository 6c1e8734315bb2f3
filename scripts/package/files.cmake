# The files that are installed as they stand, and the ones that let others build on them.

# Installs a folder, and links it into the same place in the build folder.
function(mazefolio_folder source destination)
    get_filename_component(parent ${destination} DIRECTORY)
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${parent})
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${source} ${PROJECT_BINARY_DIR}/${destination} SYMBOLIC)
    install(DIRECTORY ${source}/ DESTINATION ${destination})
endfunction()

mazefolio_folder(core/include/mazefolio include/mazefolio)
mazefolio_folder(scripts/lib/mazefolio share/lua/5.4/mazefolio)
mazefolio_folder(scripts/examples share/mazefolio/examples)
mazefolio_folder(plugins/template share/mazefolio/template)

# Fills in a template from this folder, for the build folder and for an installation.
function(mazefolio_configure name destination)
    set(file ${PROJECT_BINARY_DIR}/${destination}/${name})
    configure_file(${CMAKE_CURRENT_LIST_DIR}/${name}.in ${file} @ONLY)
    install(FILES ${file} DESTINATION ${destination})
endfunction()

mazefolio_configure(mazefolio.pc lib/pkgconfig)
mazefolio_configure(libmazefolio.pc lib/pkgconfig)
mazefolio_configure(mazefolio-config.cmake lib/cmake/mazefolio)

include(CMakePackageConfigHelpers)
set(version_file ${PROJECT_BINARY_DIR}/lib/cmake/mazefolio/mazefolio-config-version.cmake)
write_basic_package_version_file(${version_file} COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(FILES ${version_file} DESTINATION lib/cmake/mazefolio)

install(FILES README.md DESTINATION share/doc/mazefolio)
install(DIRECTORY docs DESTINATION share/doc/mazefolio)

# The man page and the completions come from the program's own parser, when it is installed.
configure_file(${CMAKE_CURRENT_LIST_DIR}/install-help.cmake.in install-help.cmake @ONLY)
install(SCRIPT ${PROJECT_BINARY_DIR}/install-help.cmake)

include(${CMAKE_CURRENT_LIST_DIR}/pictures.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/debian.cmake)
