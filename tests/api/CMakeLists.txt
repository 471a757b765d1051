find_package(Threads REQUIRED)

clashlab_add_tests(api LIBRARIES clashlab::session Threads::Threads)
clashlab_add_program_tests(api)
