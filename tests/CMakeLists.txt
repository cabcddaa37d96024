# The tests' tools are looked for when the tests run: they may be installed after this is configured.
# ./dev unpacks OpenSM and Slurm here.
set(judges ESPALIER_JUDGES="${PROJECT_SOURCE_DIR}/build/judges")

add_library(test-support STATIC support/Printing.cpp support/Support.cpp)
target_include_directories(test-support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test-support PUBLIC advisor formats lab lessons Qt6::Test)
target_precompile_headers(test-support PRIVATE <QtTest/qtest.h> [["support/Support.h"]])

add_library(window-support STATIC support/Desk.cpp)
target_link_libraries(window-support PUBLIC test-support shell)
target_precompile_headers(window-support PRIVATE <QtTest/qtest.h> [["support/Desk.h"]])

target_compile_definitions(test-support PUBLIC ${judges})

# Tests spend their time in the libraries, and compile twice as fast unoptimized.
target_compile_options(test-support PUBLIC -O0)

set(seconds_for_a_test 600)
if(CMAKE_BUILD_TYPE STREQUAL "Sanitize")
    set(seconds_for_a_test 3600)
endif()

# Each file is one Qt Test program. Those in ui/ get a display of their own.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *Test.cpp)
foreach(source ${sources})
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    add_dependencies(${name} espalier-cli)
    set(environment ESPALIER_GRAPHVIZ=$<TARGET_FILE:espalier-graphviz> ESPALIER_CLI=$<TARGET_FILE:espalier-cli>
        ESPALIER_CATALOG=${CMAKE_CURRENT_BINARY_DIR}/no-catalog LC_ALL=C.UTF-8)
    if(source MATCHES "^ui/")
        set(support window-support)
        add_test(NAME ${name} COMMAND env xvfb-run -a -s "-screen 0 1600x1000x24 -nolisten tcp" $<TARGET_FILE:${name}>)
        set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment};QT_QPA_PLATFORM=xcb" RESOURCE_LOCK display)
    else()
        set(support test-support)
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment};QT_QPA_PLATFORM=offscreen")
    endif()
    set_tests_properties(${name} PROPERTIES TIMEOUT ${seconds_for_a_test})
    target_link_libraries(${name} PRIVATE ${support} resources)
    target_precompile_headers(${name} REUSE_FROM ${support})
endforeach()

target_sources(RandomEditsTest PRIVATE properties/Commands.cpp properties/Invariants.cpp properties/RandomCommands.cpp)

find_package(Qt6 REQUIRED COMPONENTS Network)
target_link_libraries(ReadersTest PRIVATE Qt6::Network)
# Qt Network adds a definition that the shared header was compiled without.
set_target_properties(ReadersTest PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)

file(GLOB sources CONFIGURE_DEPENDS bench/*.cpp)
add_executable(espalier-bench EXCLUDE_FROM_ALL ${sources})
target_include_directories(espalier-bench PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(espalier-bench PRIVATE ${judges})
target_link_libraries(espalier-bench PRIVATE shell resources Qt6::Test)
add_dependencies(espalier-bench espalier-graphviz)

add_executable(espalier-screenshots EXCLUDE_FROM_ALL screenshots/main.cpp)
target_link_libraries(espalier-screenshots PRIVATE window-support resources)
add_dependencies(espalier-screenshots espalier-cli)

add_library(fuzz-parsers STATIC fuzz/Parsers.cpp fuzz/Samples.cpp)
target_link_libraries(fuzz-parsers PUBLIC formats lab lessons PRIVATE PkgConfig::Minizip)
target_compile_definitions(fuzz-parsers PUBLIC ESPALIER_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
target_link_libraries(ParsersTest PRIVATE fuzz-parsers)

# It links only in the sanitize preset, but is declared everywhere so that the lint sees it.
add_executable(espalier-fuzz EXCLUDE_FROM_ALL fuzz/main.cpp)
target_link_libraries(espalier-fuzz PRIVATE fuzz-parsers resources)
target_link_options(espalier-fuzz PRIVATE -fsanitize=fuzzer)
add_dependencies(espalier-fuzz espalier-graphviz)
