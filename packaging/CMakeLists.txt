# Four components, of which packaging/make makes three packages. The two whose names end in _system hold the Debian
# libraries that the .deb depends on and that the archives carry.
set_target_properties(lifelens lifelens-cli PROPERTIES INSTALL_RPATH "$ORIGIN/../lib")
set_target_properties(core models PROPERTIES INSTALL_RPATH "$ORIGIN")
install(TARGETS lifelens-cli core models RUNTIME DESTINATION bin COMPONENT cli LIBRARY DESTINATION lib COMPONENT cli)
install(FILES ../LICENSE ../README.md ../CHANGELOG.md DESTINATION share/doc/lifelens COMPONENT cli)
install(DIRECTORY ../docs DESTINATION share/doc/lifelens COMPONENT cli)
install(FILES ../spark/parcels.py ../spark/program.py ../spark/sample.py ../spark/score.py ../spark/sources.py
        DESTINATION share/lifelens/spark COMPONENT cli)
install(FILES qt.conf DESTINATION bin COMPONENT cli_system)

install(TARGETS lifelens RUNTIME DESTINATION bin COMPONENT window)
install(FILES lifelens.desktop DESTINATION share/applications COMPONENT window)
install(FILES lifelens.svg DESTINATION share/icons/hicolor/scalable/apps COMPONENT window)
install(FILES ../resources/land/LICENSE DESTINATION share/doc/lifelens/licences/world-atlas COMPONENT window)
install(FILES /usr/share/common-licenses/GPL-3 DESTINATION share/doc/lifelens/licences COMPONENT window)

foreach(component cli cli_system window window_system)
    install(CODE "execute_process(COMMAND \"${CMAKE_CURRENT_SOURCE_DIR}/bundle\" ${component} \"${PROJECT_BINARY_DIR}\"
                      \"${LIFELENS_PREFIX}\" \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}\" COMMAND_ERROR_IS_FATAL ANY)"
            COMPONENT ${component})
endforeach()

# The .deb lives in /opt, where its libraries shadow nobody's, and is linked from /usr.
install(CODE [[
    foreach(path bin/lifelens bin/lifelens-cli share/applications/lifelens.desktop share/doc/lifelens
                 share/icons/hicolor/scalable/apps/lifelens.svg)
        get_filename_component(folder "$ENV{DESTDIR}/usr/${path}" DIRECTORY)
        file(MAKE_DIRECTORY "${folder}")
        file(CREATE_LINK "/opt/lifelens/${path}" "$ENV{DESTDIR}/usr/${path}" SYMBOLIC)
    endforeach()]] COMPONENT links EXCLUDE_FROM_ALL)

set(CPACK_PACKAGE_NAME lifelens)
set(CPACK_PACKAGE_CONTACT "The Lifelens project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Workbench for the analysts of a local-services platform")
set(CPACK_PACKAGE_DESCRIPTION "Predicts living needs, follows households through life stages, and finds closed places.")
set(CPACK_PROJECT_CONFIG_FILE "${CMAKE_CURRENT_SOURCE_DIR}/choose_components.cmake")
set(CPACK_THREADS 0)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_COMPRESSION_TYPE zstd)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libc6 (>= 2.36), libqt6core6, libqt6gui6, libqt6network6, libqt6printsupport6, \
libqt6sql6-sqlite, libqt6svg6, libqt6widgets6, qt6-qpa-plugins, libqcustomplot2.1-qt6, libxlsxwriter4, libxxhash0, \
libzip4, tzdata, fonts-inter, fonts-noto-cjk")
include(CPack)
