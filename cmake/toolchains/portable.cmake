# The portable Linux build links GCC's own libraries into the programs, whatever CC and CXX say.
set(CMAKE_C_COMPILER gcc)
set(CMAKE_CXX_COMPILER g++)
