// case        pointer_program_scope/int/constant, reduced by clgauntlet 0.5.0 with the seed 1
// driver      rusticl 25.0.7-2+deb13u1
// device      llvmpipe (LLVM 19.1.7, 256 bits)
// crash       the worker died of signal 6 (Aborted)
// rule        A valid program has to build, and its launch has to run to its end. [the-opencl-c-programming-language]
// log         thread '<unnamed>' panicked at ../src/gallium/frontends/rusticl/core/program.rs:231:13:
//             called `Option::unwrap()` on a `None` value
//             stack backtrace:
//             note: Some details are omitted, run with `RUST_BACKTRACE=full` for a verbose backtrace.
//
//             thread '<unnamed>' panicked at library/core/src/panicking.rs:218:5:
//             panic in a function that cannot unwind
//             stack backtrace:
//                0:     0x7f7edce14549 - <unknown>
//                1:     0x7f7edce224c3 - <unknown>
//                2:     0x7f7edce0910f - <unknown>
//                3:     0x7f7edce14393 - <unknown>
//                4:     0x7f7edcded095 - <unknown>
//                5:     0x7f7edcdece88 - <unknown>
//                6:     0x7f7edcded5af - <unknown>
//                7:     0x7f7edce14916 - <unknown>
//                8:     0x7f7edce14779 - <unknown>
//                9:     0x7f7edcded1dd - <unknown>
//               10:     0x7f7edcc928cd - <unknown>
//               11:     0x7f7edcc92962 - <unknown>
//               12:     0x7f7edcc92a86 - <unknown>
//               13:     0x7f7edcd2cc4c - <unknown>
//               14:     0x55b6c4447ea6 - _ZN8gauntlet12_GLOBAL__N_110OpenDevice5buildERKNS_13ProgramSourceE
//               15:     0x55b6c43e2e4d - _ZN8gauntlet5serveEPFNS_9CatalogueERKNS_13CatalogueSpecEE
//               16:     0x55b6c44715b8 - _ZN8gauntlet12program_mainEiPKPKcPFNS_9CatalogueERKNS_13CatalogueSpecEEPFNS_8ExitCodeERKSt6vectorINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESaISH_EES9_E
//               17:     0x7f7edfb6dca8 - <unknown>
//               18:     0x7f7edfb6dd65 - __libc_start_main
//               19:     0x55b6c41382b1 - _start
//               20:                0x0 - <unknown>
//             thread caused non-unwinding panic. aborting.
// types       fails with int, uchar, short, ulong
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable

/*!
[config]
name: pointer_program_scope_int_constant
build_options: -cl-std=CL1.2

[test]
name: pointer_program_scope_int_constant
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer int[1] -65537
arg_in: 1 buffer uint[1] 0
arg_out: 0 buffer int[1] 65536
!*/

// pointer_program_scope/int/constant
constant int test0_data0[4] = {1, 2, -1, 65536};
constant int *constant test0_data1[2] = {&test0_data0[3], &test0_data0[1]};
kernel void test0(global int* out3, global const uint* in4) {
  const size_t id = get_global_id(0);
  out3[id] = *test0_data1[in4[id]];
}
