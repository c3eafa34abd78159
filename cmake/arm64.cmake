# A toolchain file for 64-bit Arm Linux, with Debian's cross-compiler. ARM64_SYSROOT, in the environment of the first
# configuration, names a tree with the target's libraries and headers.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)

set(ARM64_SYSROOT "$ENV{ARM64_SYSROOT}" CACHE PATH "The target's libraries and headers")
if(NOT IS_DIRECTORY "${ARM64_SYSROOT}/usr/include")
  message(FATAL_ERROR "ARM64_SYSROOT is '${ARM64_SYSROOT}', which has no usr/include. Run scripts/install-deps arm64, "
    "or name a tree of your own, and remove the build folder.")
endif()
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES ARM64_SYSROOT)
set(CMAKE_SYSROOT ${ARM64_SYSROOT})

set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(ENV{PKG_CONFIG_SYSROOT_DIR} ${CMAKE_SYSROOT})
set(ENV{PKG_CONFIG_LIBDIR} ${CMAKE_SYSROOT}/usr/lib/aarch64-linux-gnu/pkgconfig:${CMAKE_SYSROOT}/usr/lib/pkgconfig)

# Installing runs the built clgauntlet, and so does CTest.
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64 -L ${CMAKE_SYSROOT})
