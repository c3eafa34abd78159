// case        asin/half/buffer, reduced by clgauntlet 0.5.0 with the seed 1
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
//                0:     0x7f90f5ad7549 - <unknown>
//                1:     0x7f90f5ae54c3 - <unknown>
//                2:     0x7f90f5acc10f - <unknown>
//                3:     0x7f90f5ad7393 - <unknown>
//                4:     0x7f90f5ab0095 - <unknown>
//                5:     0x7f90f5aafe88 - <unknown>
//                6:     0x7f90f5ab05af - <unknown>
//                7:     0x7f90f5ad7916 - <unknown>
//                8:     0x7f90f5ad7779 - <unknown>
//                9:     0x7f90f5ab01dd - <unknown>
//               10:     0x7f90f59558cd - <unknown>
//               11:     0x7f90f5955962 - <unknown>
//               12:     0x7f90f5955a86 - <unknown>
//               13:     0x7f90f59efc4c - <unknown>
//               14:     0x55e1c12fc586 - _ZN8gauntlet12_GLOBAL__N_110OpenDevice5buildERKNS_13ProgramSourceE
//               15:     0x55e1c129738d - _ZN8gauntlet5serveEPFNS_9CatalogueERKNS_13CatalogueSpecEE
//               16:     0x55e1c1325c98 - _ZN8gauntlet12program_mainEiPKPKcPFNS_9CatalogueERKNS_13CatalogueSpecEEPFNS_8ExitCodeERKSt6vectorINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEESaISH_EES9_E
//               17:     0x7f90fde9eca8 - <unknown>
//               18:     0x7f90fde9ed65 - __libc_start_main
//               19:     0x55e1c0fecef1 - _start
//               20:                0x0 - <unknown>
//             thread caused non-unwinding panic. aborting.
// widths      fails with half, half2, half3, half4, half8, half16
// types       fails with half; passes with float and with double
// operands    fails with all from buffers and with all literal
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable
// needs       cl_khr_fp16

/*!
[config]
name: asin_half_buffer
require_device_extensions: cl_khr_fp16
build_options: -cl-std=CL1.2

[test]
name: asin_half_buffer
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer ushort[1] 65535
arg_in: 1 buffer ushort[1] 0
arg_out: 0 buffer ushort[1] 0
!*/

#pragma OPENCL EXTENSION cl_khr_fp16 : enable

// asin/half/buffer
kernel void test0(global half* out, global const half* in_a) {
  const size_t id = get_global_id(0);
  {
    const half a = in_a[id];
    out[id] = asin(a);
  }
}
