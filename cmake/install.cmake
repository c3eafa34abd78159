include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR}/clgauntlet)
file(RELATIVE_PATH data_to_bin ${CMAKE_INSTALL_FULL_DATADIR}/clgauntlet ${CMAKE_INSTALL_FULL_BINDIR})

install(TARGETS clgauntlet ${CLGAUNTLET_AREAS})
install(DIRECTORY baselines DESTINATION ${data} OPTIONAL)
install(DIRECTORY docs/ DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES LICENSE NOTICE DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES frontend/completion.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions
  RENAME clgauntlet)

# For the engines that spread tests over machines: CTest, deqp-runner and run_conformance.py.
configure_file(cmake/installed_tests.cmake.in installed_tests.cmake @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/installed_tests.cmake DESTINATION ${data} RENAME CTestTestfile.cmake)
install(CODE "
  set(emulator \"${CMAKE_CROSSCOMPILING_EMULATOR}\")
  execute_process(COMMAND \${emulator} \"$<TARGET_FILE:clgauntlet>\" list --list-tests --level default
    OUTPUT_VARIABLE tests COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX REPLACE \"([a-z0-9_]+)\" \"\\\\1,../${data_to_bin}/clgauntlet run \\\\1\" rows \"\${tests}\")
  file(WRITE \"${PROJECT_BINARY_DIR}/clgauntlet.csv\" \"\${rows}\")")
install(FILES ${PROJECT_BINARY_DIR}/clgauntlet.csv DESTINATION ${data}/test_conformance)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The clgauntlet developers")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "pocl-opencl-icd | opencl-icd")
include(CPack)
