# The folders show the way from intent to output; this file shows the layers. Dependencies point up it only.
# docs/architecture.md says what each module is for.
espalier_module(0-foundation/base USES Qt6::Core PRIVATE PkgConfig::RapidJSON PkgConfig::Uchardet)
espalier_module(0-foundation/catalog USES base)
espalier_module(2-design/model USES catalog)
espalier_module(2-design/storage USES model PRIVATE PkgConfig::RapidJSON)
espalier_module(2-design/physical USES model)
espalier_module(1-intent/wiring USES physical)
espalier_module(1-intent/blueprint USES wiring)
espalier_module(1-intent/advisor USES blueprint)
espalier_module(1-intent/edit USES blueprint)
espalier_module(3-analysis/workload LIGHT USES base)
espalier_module(3-analysis/traffic USES model workload PRIVATE Boost::headers)
espalier_module(3-analysis/insight USES physical traffic)
espalier_module(5-teaching/lab LIGHT USES blueprint insight)
espalier_module(3-analysis/rules USES edit)
espalier_module(2-design/guard USES rules)
espalier_module(4-output/layout USES model)
espalier_module(1-intent/import USES layout physical storage PRIVATE PkgConfig::Minizip PkgConfig::YamlCpp)
espalier_module(3-analysis/compare USES import)
espalier_module(3-analysis/appraisal LIGHT USES advisor guard import insight)
# Nothing above this line needs more than QtCore.
espalier_module(4-output/render USES guard layout traffic Qt6::Gui)
espalier_module(4-output/report LIGHT USES appraisal compare render PRIVATE PkgConfig::QPdf PkgConfig::QrEncode)
# Opts out of qpdf's old smart pointer, of which it warns otherwise.
target_compile_definitions(report PRIVATE POINTERHOLDER_TRANSITION=4)
espalier_module(4-output/formats LIGHT USES report PRIVATE Qt6::Svg PkgConfig::XlsxWriter)
espalier_module(5-teaching/lessons LIGHT USES render PRIVATE formats storage)

# RapidJSON 1.1 adds to a null pointer to ask whether its empty stack has room.
if(CMAKE_BUILD_TYPE STREQUAL Sanitize)
    set_source_files_properties(0-foundation/base/JsonParser.cpp 0-foundation/base/JsonRecord.cpp
        2-design/storage/LinkScan.cpp PROPERTIES
        COMPILE_OPTIONS -fno-sanitize=pointer-overflow)
endif()
