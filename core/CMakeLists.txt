# Dependencies point up this file only. docs/architecture.md says what each module is for.
espalier_module(base USES Qt6::Core PRIVATE PkgConfig::RapidJSON)
espalier_module(catalog USES base)
espalier_module(model USES catalog)
espalier_module(storage USES model)
