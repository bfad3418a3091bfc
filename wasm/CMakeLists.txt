target_compile_options(core PUBLIC -fwasm-exceptions -msimd128 -Wno-version-check)
# Enough to unroll the sampler's 5 × 5 products.
target_compile_definitions(core PUBLIC EIGEN_UNROLLING_LIMIT=250)

# The widget has a size limit, so the subjects are compiled for size, apart from the files that hold their inner loops.
set(for_speed
  "bayes/(.*_model|student_t|uncertain_power)"
  "crossover/(random_intercept|crossover_model)"
  "ordinal/(fit|paired_p|rank_statistics|hodges_lehmann|subject_effect|random_intercept)"
  "planning/exact_power"
  "simulation/(quick_random|population|growing_sample)"
  "(api|mcmc|numerics)/.*")
list(JOIN for_speed "|" for_speed)
set(small_sources ${core_sources})
list(FILTER small_sources EXCLUDE REGEX "/core/(${for_speed})\\.cpp$")
set_source_files_properties(${small_sources} TARGET_DIRECTORY core PROPERTIES COMPILE_OPTIONS -Oz)
# The linker keeps the first copy of each template that it meets, which should be a fast one.
list(REMOVE_ITEM core_sources ${small_sources})
set_property(TARGET core PROPERTY SOURCES ${core_sources} ${small_sources})

add_executable(credence bindings/module.cpp $<TARGET_OBJECTS:core>)
target_link_libraries(credence PRIVATE core embind)
target_link_options(credence PRIVATE
  -O2 -fwasm-exceptions -msimd128 -Wno-version-check
  -sMODULARIZE -sENVIRONMENT=web,worker -sINCOMING_MODULE_JS_API=instantiateWasm
  -sSTACK_SIZE=1MB -sALLOW_MEMORY_GROWTH -sABORTING_MALLOC=0 -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT)
set_target_properties(credence PROPERTIES SUFFIX .cjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
