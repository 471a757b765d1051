if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  return() # a sanitizer must be in the program, which here is Python
endif()

# Every test runs in Debian's Python, with NumPy 1, and in conda-forge's, with NumPy 2, where ./dev has installed that.
set(numpy1 /usr/bin/python3)
set(numpy2 ${PROJECT_SOURCE_DIR}/build-conda/bin/python)
file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.py)
foreach(python numpy1 numpy2)
  foreach(script IN LISTS scripts)
    string(REGEX REPLACE "test_(.*)\\.py" "python.${python}.\\1" test ${script})
    if(EXISTS ${${python}})
      add_test(NAME ${test} COMMAND ${${python}} -B ${PROJECT_SOURCE_DIR}/tests/support/run_tests.py ${script}
               WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
      set_tests_properties(${test} PROPERTIES FAIL_REGULAR_EXPRESSION "Ran 0 tests" ENVIRONMENT
        "CLASHLAB_BUILD=${PROJECT_BINARY_DIR};PYTHONPATH=${PROJECT_BINARY_DIR}/python:${PROJECT_SOURCE_DIR}/tests/support")
    endif()
  endforeach()
endforeach()
