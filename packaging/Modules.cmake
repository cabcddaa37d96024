function(espalier_strict_warnings target)
    if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
        # Designated initializers leave defaulted members out on purpose.
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wold-style-cast -Wnon-virtual-dtor
            -Woverloaded-virtual -Wimplicit-fallthrough -Wno-missing-field-initializers)
    endif()
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${ESPALIER_WARNINGS_AS_ERRORS})
endfunction()

# espalier_module(NAME [MOC] [USES target...] [PRIVATE target...]) makes the folder NAME a library.
# Its include path shows that folder alone, so including a module not listed in USES does not compile.
function(espalier_module name)
    cmake_parse_arguments(ARG "MOC" "" "USES;PRIVATE" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
    set(view ${PROJECT_BINARY_DIR}/include/${name})
    file(MAKE_DIRECTORY ${view})
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${name} ${view}/${name} SYMBOLIC)

    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${view})
    target_link_libraries(${name} PUBLIC ${ARG_USES} PRIVATE ${ARG_PRIVATE})
    set_target_properties(${name} PROPERTIES AUTOMOC ${ARG_MOC})
    espalier_strict_warnings(${name})
endfunction()
