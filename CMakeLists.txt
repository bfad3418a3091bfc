cmake_minimum_required(VERSION 4.4)
project(Credence LANGUAGES CXX)

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
  message(FATAL_ERROR "Credence needs GCC 16 or later, not ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

option(CREDENCE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_path(BOOST_INCLUDE_DIR boost/describe.hpp REQUIRED DOC "The folder that holds boost/ (1.81 or later)")
find_package(Eigen3 CONFIG REQUIRED)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS core/*.cpp)
add_library(core STATIC ${core_sources})
target_include_directories(core PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(core SYSTEM PUBLIC ${BOOST_INCLUDE_DIR})
target_link_libraries(core PUBLIC Eigen3::Eigen)
# Without fused multiply-adds every platform rounds as WebAssembly does.
target_compile_options(core PUBLIC -Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off)
# GCC raises this warning, wrongly, where a std::variant that may hold a string is copied.
target_compile_options(core PUBLIC $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
target_compile_definitions(core PUBLIC
  BOOST_MATH_PROMOTE_DOUBLE_POLICY=false
  # Boost returns NaN or infinity instead of throwing: its messages would link in iostreams, and no NaN passes encode().
  BOOST_MATH_DOMAIN_ERROR_POLICY=ignore_error
  BOOST_MATH_POLE_ERROR_POLICY=ignore_error
  BOOST_MATH_OVERFLOW_ERROR_POLICY=ignore_error
  BOOST_MATH_ROUNDING_ERROR_POLICY=ignore_error
  # A series that fails to converge is reported by numerics/boost_errors.cpp.
  BOOST_MATH_EVALUATION_ERROR_POLICY=user_error)

if(CREDENCE_SANITIZE)
  target_compile_options(core PUBLIC -O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all)
  target_compile_definitions(core PUBLIC _GLIBCXX_ASSERTIONS)
  target_link_options(core PUBLIC -fsanitize=address,undefined)
else()
  target_compile_options(core PUBLIC -O2)
  target_compile_definitions(core PUBLIC NDEBUG)
endif()

if(EMSCRIPTEN)
  add_subdirectory(wasm)
else()
  enable_testing()
  add_subdirectory(tests/core)
endif()
