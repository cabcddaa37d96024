cmake_minimum_required(VERSION 3.25)
project(Espalier VERSION 0.1.0 DESCRIPTION "Designer for the networks of GPU clusters" LANGUAGES CXX)

option(ESPALIER_WARNINGS_AS_ERRORS "Stop at a compiler warning in the source" OFF)

# A module's files are compiled as one, so that the templates they share are instantiated and optimized once. Names
# in anonymous namespaces must therefore differ within a module. The lint reads each file by itself.
option(CMAKE_UNITY_BUILD "Compile the files of a module together" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
# The level that Debian builds at.
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(CTest)
include(GNUInstallDirs)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui LinguistTools Svg Widgets PrintSupport Test)
find_package(QCustomPlotQt6 CONFIG REQUIRED)
find_package(Boost CONFIG REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Graphviz REQUIRED IMPORTED_TARGET libgvc libcgraph)
pkg_check_modules(Minizip REQUIRED IMPORTED_TARGET minizip)
pkg_check_modules(QPdf REQUIRED IMPORTED_TARGET libqpdf)
pkg_check_modules(XlsxWriter REQUIRED IMPORTED_TARGET xlsxwriter)
pkg_check_modules(RapidJSON REQUIRED IMPORTED_TARGET RapidJSON)

include(packaging/Modules.cmake)
add_subdirectory(resources)
add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
