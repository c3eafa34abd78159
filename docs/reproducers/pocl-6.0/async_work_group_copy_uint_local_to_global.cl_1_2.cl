// case        async_work_group_copy/uint/local_to_global.cl_1_2, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Portable Computing Language 6.0
// device      cpu-haswell-AMD EPYC
// crash       the worker died of signal 6 (Aborted)
// rule        A valid program has to build, and its launch has to run to its end. [the-opencl-c-programming-language]
// log         dlopen(".../test0/1-1-1-goffs0-smallgrid/test0.so") failed with '.../test0/1-1-1-goffs0-smallgrid/test0.so: undefined symbol: _Z21_cl_wait_group_eventsiPU9CLprivate9ocl_event'.
//             note: missing symbols in the kernel binary might be reported as 'file not found' errors.
// widths      fails with uint, uint2, uint3, uint4, uint8, uint16
// types       fails with char, uchar, short, ushort, int, uint, long, ulong, float, double
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable

/*!
[config]
name: async_work_group_copy_uint_local_to_global.cl_1_2
build_options: -cl-std=CL1.2

[test]
name: async_work_group_copy_uint_local_to_global.cl_1_2
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer uint[4] 0x80000000 0xd8c02366 0x079995cf 0
arg_in: 1 buffer uint[4] 0xdbfc7d6b 0x273fdc99 0xf8666a30 0x14b08e28
arg_in: 2 buffer uint[4] 2 1 1 1
arg_out: 0 buffer uint[4] 0x80000000 0x273fdc99 0xf8666a30 0
!*/

// async_work_group_copy/uint/local_to_global.cl_1_2
kernel void test0(global uint* data_0, global const uint* tile_0, global const uint* choices_0) {
  local uint local_tile_0[16 / sizeof(uint)];
  const size_t i = get_global_id(0);
  const size_t lid = get_local_id(0);
  const size_t first = i - lid;
  {
    global uint* data = (global uint*)(data_0 + first * 4);
    local uint* tile = (local uint*)(local_tile_0);
    local uint* own_tile = (local uint*)(local_tile_0 + lid * 4);
    const global uint* home_tile = (const global uint*)(tile_0 + i * 4);
    for (int k = 0; k < 4; ++k) own_tile[k] = home_tile[k];
    barrier(CLK_LOCAL_MEM_FENCE);
    const uint count = choices_0[i * 4];
    const uint at = 1;
    const uint start = 1;
    event_t event = async_work_group_copy(data + start, tile + at, count, 0);
    wait_group_events(1, &event);
  }
}
