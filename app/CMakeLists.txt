add_executable(espalier-graphviz graphviz/main.cpp)
# Graphviz's macros cast in C's way, so its headers count as the system's.
target_include_directories(espalier-graphviz SYSTEM PRIVATE ${Graphviz_INCLUDE_DIRS})
target_link_libraries(espalier-graphviz PRIVATE PkgConfig::Graphviz)

file(GLOB commands CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(espalier-cli ${commands})
target_link_libraries(espalier-cli PRIVATE advisor formats lab lessons resources)
target_precompile_headers(espalier-cli REUSE_FROM core-headers)
espalier_optimize_lightly(espalier-cli)

add_executable(espalier window/main.cpp)
target_link_libraries(espalier PRIVATE shell resources)
target_precompile_headers(espalier REUSE_FROM widget-headers)
add_dependencies(espalier espalier-graphviz)
add_dependencies(espalier-cli espalier-graphviz)

foreach(program espalier espalier-graphviz espalier-cli)
    espalier_strict_warnings(${program})
    target_compile_definitions(${program} PRIVATE ESPALIER_VERSION="${PROJECT_VERSION}")
    install(TARGETS ${program})
endforeach()
