# The picture library, made from two npm packages if they are there. `scripts/dev` takes them.
set(MAZEFOLIO_PICTURES ${PROJECT_SOURCE_DIR}/build/tools/pictures CACHE PATH
    "The folder whose node_modules holds the packages of the picture library")

pkg_check_modules(GLYPHS REQUIRED IMPORTED_TARGET freetype2 harfbuzz glib-2.0 jansson)
add_executable(make-pictures EXCLUDE_FROM_ALL ${CMAKE_CURRENT_LIST_DIR}/pictures.c)
target_link_libraries(make-pictures PRIVATE PkgConfig::GLYPHS)

set(outlines ${MAZEFOLIO_PICTURES}/node_modules/@expo-google-fonts/noto-emoji)
set(font ${outlines}/300Light/NotoEmoji_300Light.ttf)
set(icons ${MAZEFOLIO_PICTURES}/node_modules/@iconify-json/noto)
set(pictures ${PROJECT_BINARY_DIR}/share/mazefolio/pictures)

if(EXISTS ${font} AND EXISTS ${icons}/icons.json)
    add_custom_command(OUTPUT ${pictures}/index.txt
        COMMAND ${CMAKE_COMMAND} -E rm -rf ${pictures}
        COMMAND make-pictures ${font} ${icons} ${pictures}
        DEPENDS make-pictures ${font} ${icons}/icons.json
        COMMENT "Making the picture library" VERBATIM)
    add_custom_target(pictures ALL DEPENDS ${pictures}/index.txt)
    install(DIRECTORY ${pictures} DESTINATION share/mazefolio)
else()
    message(STATUS "Building without the picture library; `scripts/dev pictures` takes it")
    file(REMOVE_RECURSE ${pictures})
endif()
