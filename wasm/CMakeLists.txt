target_compile_options(core PUBLIC -fwasm-exceptions -msimd128 -Wno-version-check)

# Converting fields is most of the code and little of the time. So are the subjects whose loops are all in numerics/.
list(FILTER core_sources INCLUDE REGEX "/calls\\.cpp$|/core/(means|planning|proportions|probability|simulation)/")
list(FILTER core_sources EXCLUDE REGEX "/exact_power|/simulation/(quick_random|population|growing_sample)")
set_source_files_properties(${core_sources} TARGET_DIRECTORY core PROPERTIES COMPILE_OPTIONS -Oz)
# Of the ordinal models, only the likelihoods and the rank statistics are worth their size in speed.
file(GLOB ordinal_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/core/ordinal/*.cpp)
list(FILTER ordinal_sources EXCLUDE REGEX "/(fit|paired_p|rank_statistics|hodges_lehmann|subject_effect|random_intercept)\\.cpp$")
set_source_files_properties(${ordinal_sources} TARGET_DIRECTORY core PROPERTIES COMPILE_OPTIONS -Oz)
# Likewise for the models of one and two samples.
file(GLOB bayes_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/core/bayes/*.cpp)
list(FILTER bayes_sources EXCLUDE REGEX "(_model|student_t|uncertain_power)\\.cpp$")
set_source_files_properties(${bayes_sources} TARGET_DIRECTORY core PROPERTIES COMPILE_OPTIONS -Oz)
# And for the crossover analyses.
file(GLOB crossover_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/core/crossover/*.cpp)
list(FILTER crossover_sources EXCLUDE REGEX "/(random_intercept|crossover_model)\\.cpp$")
set_source_files_properties(${crossover_sources} TARGET_DIRECTORY core PROPERTIES COMPILE_OPTIONS -Oz)

add_executable(credence bindings/module.cpp)
target_link_libraries(credence PRIVATE core embind)
target_link_options(credence PRIVATE
  -O2 -fwasm-exceptions -msimd128 -Wno-version-check
  -sMODULARIZE -sENVIRONMENT=web,worker -sINCOMING_MODULE_JS_API=instantiateWasm
  -sSTACK_SIZE=1MB -sALLOW_MEMORY_GROWTH -sABORTING_MALLOC=0 -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT)
set_target_properties(credence PROPERTIES SUFFIX .cjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
