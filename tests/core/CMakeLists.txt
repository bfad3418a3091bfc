find_package(GTest CONFIG REQUIRED)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS *.cpp)
add_executable(core_tests ${test_sources})
target_link_libraries(core_tests PRIVATE core GTest::gtest_main)
if(NOT CREDENCE_SANITIZE)
  # The tests' own code is slow to optimise and takes little of the run.
  target_compile_options(core_tests PRIVATE -O1)
endif()
set_target_properties(core_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_test(NAME core COMMAND core_tests WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
