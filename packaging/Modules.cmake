function(espalier_strict_warnings target)
    if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        # Designated initializers leave defaulted members out on purpose.
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wold-style-cast -Wnon-virtual-dtor
            -Woverloaded-virtual -Wimplicit-fallthrough -Wno-missing-field-initializers
            $<$<CXX_COMPILER_ID:Clang>:-Wno-sign-conversion>) # Clang's -Wconversion includes it; GCC's does not.
    endif()
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${ESPALIER_WARNINGS_AS_ERRORS})
endfunction()

# Precompiling Qt's and the standard headers halves the build. clang-tidy reads the sources without them,
# so a missing #include is still caught.
function(espalier_precompile name library)
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/${name}.cpp CONTENT "")
    add_library(${name} OBJECT ${PROJECT_BINARY_DIR}/${name}.cpp)
    target_link_libraries(${name} PRIVATE ${library})
    espalier_strict_warnings(${name})
    target_precompile_headers(${name} PRIVATE
        <QHash> <QMap> <QRectF> <QSet> <QString> <QStringList> <algorithm> <cmath> <functional> <map>
        <memory> <optional> <set> <span> <vector> ${ARGN})
endfunction()

espalier_precompile(core-headers Qt6::Core)
espalier_precompile(widget-headers Qt6::Widgets
    <QAbstractItemModel> <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QLabel>
    <QLineEdit> <QMouseEvent> <QPainter> <QPushButton> <QWidget>)

# For code that only calls other code, such as dialogs and commands. Optimizing it fully takes a third of its build
# time, and gains nothing that a user could notice.
function(espalier_optimize_lightly target)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-Og>)
endfunction()

# CMake compiles a module's moc output apart from its unity build, which parses all its headers a second time. Output
# that a source includes is left out of that, so this writes such a source. Run CMake again after removing a Q_OBJECT.
function(espalier_include_moc_output name folder)
    file(GLOB_RECURSE headers RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.h)
    set(includes "")
    foreach(header ${headers})
        file(STRINGS ${header} macros REGEX "^ *Q_OBJECT")
        if(macros)
            # The include finds the header by its link in the build folder, so moc would otherwise run on it twice.
            set_source_files_properties(${header} PROPERTIES SKIP_AUTOMOC ON)
            string(REGEX REPLACE "([^/]+)\\.h$" "moc_\\1.cpp" output ${header})
            string(APPEND includes "#include \"${output}\"\n")
        endif()
    endforeach()
    file(CONFIGURE OUTPUT ${name}-moc.cpp CONTENT "${includes}")
    target_sources(${name} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name}-moc.cpp)
endfunction()

# espalier_module(FOLDER [WIDGETS] [LIGHT] [USES target...] [PRIVATE target...]) makes FOLDER a library, which is
# named and included by the last part of its path: 3-analysis/rules gives "rules/Rules.h".
# Its include path shows that folder alone, so including a module not listed in USES does not compile. LIGHT is
# for a module that leaves the heavy work to others.
function(espalier_module folder)
    cmake_path(GET folder FILENAME name)
    cmake_parse_arguments(ARG "WIDGETS;LIGHT" "" "USES;PRIVATE" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    set(view ${PROJECT_BINARY_DIR}/include/${name})
    file(MAKE_DIRECTORY ${view})
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${view}/${name} SYMBOLIC)

    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${view})
    target_link_libraries(${name} PUBLIC ${ARG_USES} PRIVATE ${ARG_PRIVATE})
    set_target_properties(${name} PROPERTIES AUTOMOC ${ARG_WIDGETS})
    if(ARG_WIDGETS)
        target_precompile_headers(${name} REUSE_FROM widget-headers)
        espalier_include_moc_output(${name} ${folder})
    else()
        target_precompile_headers(${name} REUSE_FROM core-headers)
    endif()
    if(ARG_LIGHT)
        espalier_optimize_lightly(${name})
    endif()
    espalier_strict_warnings(${name})
endfunction()
