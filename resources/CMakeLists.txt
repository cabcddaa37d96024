# An object library, so that the linker keeps the resources' static registration.
add_library(resources OBJECT)
target_link_libraries(resources PUBLIC Qt6::Core)
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
    blueprints/*.json catalog/*.json icons/*.svg style/*.qss)
qt_add_resources(resources espalier PREFIX / FILES ${files})
