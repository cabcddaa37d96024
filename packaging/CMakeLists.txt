function(install_compressed source destination)
    cmake_path(GET source FILENAME name)
    set(packed ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz)
    add_custom_command(OUTPUT ${packed} DEPENDS ${source} COMMAND gzip -9nc ${source} > ${packed})
    add_custom_target(compress-${name} DEPENDS ${packed})
    add_dependencies(espalier compress-${name})
    install(FILES ${packed} DESTINATION ${destination})
endfunction()

install(FILES espalier.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/espalier.svg
    DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
file(READ ${PROJECT_SOURCE_DIR}/LICENSE license)
file(CONFIGURE OUTPUT copyright CONTENT "${license}
The program espalier links QCustomPlot, and so falls as a whole under the GNU GPL,
version 3 or later. On Debian, see /usr/share/common-licenses/GPL-3.
")
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/copyright DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/espalier)

install(FILES mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME espalier.xml)
install(FILES app.espalier.espalier.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES completion.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME espalier-cli)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/espalier)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/espalier)
foreach(program espalier espalier-cli espalier-graphviz)
    install_compressed(${CMAKE_CURRENT_SOURCE_DIR}/man/${program}.1 ${CMAKE_INSTALL_MANDIR}/man1)
endforeach()

# Debian wants an address and a changelog. The project has no mailbox, so the default is a reserved name.
set(ESPALIER_MAINTAINER "The Espalier project <nobody@espalier.invalid>" CACHE STRING "Who answers for the .deb")
string(TIMESTAMP today "%a, %d %b %Y 00:00:00 +0000" UTC)
set(changelog ${CMAKE_CURRENT_BINARY_DIR}/changelog)
file(CONFIGURE OUTPUT ${changelog} CONTENT "espalier (${PROJECT_VERSION}) unstable; urgency=medium

  * Espalier ${PROJECT_VERSION}. The git history lists the changes.

 -- ${ESPALIER_MAINTAINER}  ${today}
")
install_compressed(${changelog} ${CMAKE_INSTALL_DATADIR}/doc/espalier)

set(CPACK_GENERATOR DEB)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "It wires scalable units, racks and switches, checks every port and rail,
shows where bandwidth runs short, and prints the cabling book.")
set(CPACK_PACKAGE_NAME espalier)
set(CPACK_PACKAGE_CONTACT ${ESPALIER_MAINTAINER})
if(CMAKE_BUILD_TYPE STREQUAL Release)
    set(CPACK_STRIP_FILES ON)
endif()
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION net)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, where dpkg-shlibdeps cannot see it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland, graphviz, fonts-inter")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-wqy-microhei, qt6-translations-l10n")
include(CPack)
