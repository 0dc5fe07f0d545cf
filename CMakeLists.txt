cmake_minimum_required(VERSION 3.20)
project(gpuconform VERSION 1.0.0 LANGUAGES C DESCRIPTION "A conformance suite for GPU compilers")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_FLAGS_RELEASE "-O2")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra -Wshadow)
# The compiler's own linker, since conda's may come first on PATH and cannot find the system's libraries.
cmake_path(GET CMAKE_C_COMPILER PARENT_PATH compiler_folder)
add_link_options(-B${compiler_folder})

option(GPUCONFORM_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

find_package(PkgConfig REQUIRED)
pkg_check_modules(LIBRARIES REQUIRED IMPORTED_TARGET glib-2.0>=2.74 jansson>=2.13)
find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS src/*/*.c)
list(FILTER core_sources EXCLUDE REGEX "/src/(device|commands)/[^/]*$")
add_library(core STATIC ${core_sources})
target_include_directories(core PUBLIC src)
target_compile_definitions(core PUBLIC _GNU_SOURCE)
target_link_libraries(core PUBLIC PkgConfig::LIBRARIES m)
if(GPUCONFORM_SANITIZE)
  target_compile_options(core PUBLIC -fsanitize=address,undefined -fno-sanitize-recover=all -O1 -g)
  target_link_options(core PUBLIC -fsanitize=address,undefined)
endif()

file(GLOB command_sources CONFIGURE_DEPENDS src/commands/*.c)
add_executable(gpuconform src/main.c ${command_sources})
target_compile_definitions(gpuconform PRIVATE GPUCONFORM_VERSION="${PROJECT_VERSION}")
target_link_libraries(gpuconform PRIVATE core)

file(GLOB device_sources CONFIGURE_DEPENDS src/device/*.c)
add_executable(gpuconform-device ${device_sources})
target_include_directories(gpuconform-device PRIVATE src workloads)
target_compile_definitions(gpuconform-device PRIVATE _GNU_SOURCE)
target_link_libraries(gpuconform-device PRIVATE ${CMAKE_DL_LIBS})

# The program finds the checkout through this link.
file(CREATE_LINK ${CMAKE_SOURCE_DIR} ${CMAKE_BINARY_DIR}/.source SYMBOLIC)

file(GLOB generators CONFIGURE_DEPENDS generators/*.py)
file(GLOB_RECURSE generator_inputs CONFIGURE_DEPENDS generators/*.py data/math/*)
set(generate COMMAND ${CMAKE_COMMAND} -E rm -rf generated COMMAND ${CMAKE_COMMAND} -E make_directory generated)
foreach(generator IN LISTS generators)
  list(APPEND generate COMMAND Python3::Interpreter -B ${generator} generated)
endforeach()
add_custom_command(OUTPUT generated.stamp ${generate} COMMAND ${CMAKE_COMMAND} -E touch generated.stamp
                   DEPENDS ${generator_inputs} COMMENT "Generating cases" VERBATIM)
add_custom_target(generated_cases ALL DEPENDS generated.stamp)

file(GLOB unit_sources CONFIGURE_DEPENDS tests/unit/*.c tests/fuzz/*.c)
add_executable(unit-tests EXCLUDE_FROM_ALL ${unit_sources})
target_include_directories(unit-tests PRIVATE workloads)
target_link_libraries(unit-tests PRIVATE core)

file(GLOB speed_sources CONFIGURE_DEPENDS bench/speed/*.c)
add_executable(speed EXCLUDE_FROM_ALL ${speed_sources})
target_link_libraries(speed PRIVATE core)

# Needs clang, and CFLAGS=-fsanitize=fuzzer-no-link.
add_executable(fuzz-parsers EXCLUDE_FROM_ALL tests/fuzz/parsers.c)
target_link_libraries(fuzz-parsers PRIVATE core)
target_link_options(fuzz-parsers PRIVATE -fsanitize=fuzzer)

include(packaging/install.cmake)
