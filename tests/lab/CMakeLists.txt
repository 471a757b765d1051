clashlab_add_program_tests(lab)
clashlab_add_plugin(trial.faulty SOURCES faulty.cpp OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/lab/plugins)
