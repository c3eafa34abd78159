// case        get_global_id/uint/literal_past_third.single, reduced by clgauntlet 0.6.0 with the seed 1
// driver      rusticl 22.3.6
// device      llvmpipe (LLVM 15.0.6, 256 bits)
// crash       the worker died of signal 6 (Aborted)
// rule        A valid program has to build, and its launch has to run to its end. [the-opencl-c-programming-language]
// log         thread '<unnamed>' panicked at 'called `Option::unwrap()` on a `None` value', ../src/gallium/frontends/rusticl/core/program.rs:588:14
//             stack backtrace:
//             note: Some details are omitted, run with `RUST_BACKTRACE=full` for a verbose backtrace.
//             fatal runtime error: failed to initiate panic, error 5
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable

/*!
[config]
name: get_global_id_uint_literal_past_third.single
build_options: -cl-std=CL1.2

[test]
name: get_global_id_uint_literal_past_third.single
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer uint[1] 0xffffffff
arg_out: 0 buffer uint[1] 0
!*/

// get_global_id/uint/literal_past_third.single
kernel void test0(global uint* out0) {
  const size_t id = get_global_id(0);
  out0[id] = (uint)get_global_id(3U);
}
