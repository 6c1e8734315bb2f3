# `cpack` in the build folder writes the Debian package.
set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_CONTACT "The mazefolio project")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "\
Makes mazes on many grids and in any outline, and draws them as PDF, SVG or PNG.
One command lays out a whole book with its answers. Algorithms are plugins, and
everything can be scripted in Lua.")

# dpkg-shlibdeps finds the linked libraries. It cannot see what is loaded at run time: the
# command line's parser, the fonts, and the loaders of pictures.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "lua-argparse (>= 0.7), fonts-lato, fonts-sil-andika, \
fonts-cherrybomb, fonts-league-spartan, \
fonts-noto-core, librsvg2-common, webp-pixbuf-loader, heif-gdk-pixbuf, libavif-gdk-pixbuf, \
shared-mime-info")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "lua5.4, cmake, pkg-config, gcc | c-compiler")

# The package's folders must not depend on the umask of whoever makes it.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

include(CPack)
