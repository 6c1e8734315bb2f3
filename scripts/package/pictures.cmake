# The picture library, made from two npm packages if they are there. `scripts/dev` takes them.
set(MAZEFOLIO_PICTURES ${PROJECT_SOURCE_DIR}/build/tools/pictures CACHE PATH
    "The folder whose node_modules holds the packages of the picture library")
# The package of colour pictures names its licence, but has no copy of it.
find_file(MAZEFOLIO_APACHE_LICENSE NAMES Apache-2.0 Apache-2.0.txt
    PATHS /usr/share/common-licenses /usr/share/licenses/spdx
    DOC "The text of the Apache License 2.0, to install with the picture library")

pkg_check_modules(GLYPHS REQUIRED IMPORTED_TARGET freetype2 harfbuzz glib-2.0 jansson)
add_executable(make-pictures EXCLUDE_FROM_ALL ${CMAKE_CURRENT_LIST_DIR}/pictures.c)
target_link_libraries(make-pictures PRIVATE PkgConfig::GLYPHS)

set(outlines ${MAZEFOLIO_PICTURES}/node_modules/@expo-google-fonts/noto-emoji)
set(fonts ${outlines}/300Light/NotoEmoji_300Light.ttf ${outlines}/500Medium/NotoEmoji_500Medium.ttf)
set(icons ${MAZEFOLIO_PICTURES}/node_modules/@iconify-json/noto)
set(pictures ${PROJECT_BINARY_DIR}/share/mazefolio/pictures)

if(NOT (EXISTS ${outlines}/LICENSE_FONT AND EXISTS ${icons}/icons.json))
    message(STATUS "Building without the picture library; `scripts/dev pictures` takes it")
    file(REMOVE_RECURSE ${pictures})
    return()
endif()

add_custom_command(OUTPUT ${pictures}/index.txt
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${pictures}
    COMMAND make-pictures ${fonts} ${icons} ${pictures}
    DEPENDS make-pictures ${fonts} ${icons}/icons.json
    COMMENT "Making the picture library" VERBATIM)
add_custom_target(pictures ALL DEPENDS ${pictures}/index.txt)

if(NOT MAZEFOLIO_APACHE_LICENSE)
    install(CODE "message(FATAL_ERROR \"The picture library is installed with the text of the \
Apache License 2.0; name a copy with -DMAZEFOLIO_APACHE_LICENSE=FILE\")")
endif()
install(DIRECTORY ${pictures} DESTINATION share/mazefolio)
install(FILES ${outlines}/LICENSE_FONT DESTINATION share/mazefolio/pictures RENAME OFL-1.1.txt)
install(FILES ${MAZEFOLIO_APACHE_LICENSE}
    DESTINATION share/mazefolio/pictures RENAME Apache-2.0.txt)

# The notice, followed by the font's licence, is also the Debian package's copyright file.
file(READ ${outlines}/LICENSE_FONT font_license)
configure_file(${CMAKE_CURRENT_LIST_DIR}/copyright.in copyright @ONLY NEWLINE_STYLE UNIX)
install(FILES ${PROJECT_BINARY_DIR}/copyright DESTINATION share/doc/mazefolio)
install(FILES ${PROJECT_BINARY_DIR}/copyright DESTINATION share/mazefolio/pictures RENAME NOTICE.txt)
