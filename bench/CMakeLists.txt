foreach(program places_bench quotas_bench window_bench)
    add_executable(${program} EXCLUDE_FROM_ALL ${program}.cpp)
    target_link_libraries(${program} PRIVATE widgets Qt6::Test)
endforeach()
