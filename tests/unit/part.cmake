target_compile_definitions(unit_seeds PRIVATE MZ_SOURCE="${PROJECT_SOURCE_DIR}")
