# An object library, so that the linker keeps the resources' static registration.
add_library(resources OBJECT)
target_link_libraries(resources PUBLIC Qt6::Core)
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    blueprints/*.json catalog/*.json icons/*.svg lab/*.json lessons/*.json style/*.qss translations/*.json)
qt_add_resources(resources espalier PREFIX / FILES ${files})

file(GLOB_RECURSE pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
list(APPEND pages ${PROJECT_SOURCE_DIR}/README.md)
qt_add_resources(resources manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${pages})

set(translation ${CMAKE_CURRENT_BINARY_DIR}/espalier_zh_CN.qm)
add_custom_command(OUTPUT ${translation} DEPENDS translations/espalier_zh_CN.ts VERBATIM
    COMMAND Qt6::lrelease -silent ${CMAKE_CURRENT_SOURCE_DIR}/translations/espalier_zh_CN.ts -qm ${translation})
qt_add_resources(resources translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${translation})
