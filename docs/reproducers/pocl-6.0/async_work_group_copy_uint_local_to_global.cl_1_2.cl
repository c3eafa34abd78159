// case        async_work_group_copy/uint/local_to_global.cl_1_2, reduced by clgauntlet 0.1.0 with the seed 1
// driver      Portable Computing Language 6.0
// device      cpu-haswell-AMD EPYC
// crash       the worker died of signal 6 (Aborted)
// rule        Once its event has been waited for, a copy has written its elements and no others. 3-vectors are copied as 4-vectors. [async-copies]
// log         dlopen("/tmp/tmp.oxSXJQ6R8v/HE/KKJPBILKBMFKFDDEHFCBHDGAAIDOCAKCLLNCD/test0/1-1-1-goffs0-smallgrid/test0.so") failed with '/tmp/tmp.oxSXJQ6R8v/HE/KKJPBILKBMFKFDDEHFCBHDGAAIDOCAKCLLNCD/test0/1-1-1-goffs0-smallgrid/test0.so: undefined symbol: _Z21_cl_wait_group_eventsiPU9CLprivate9ocl_event'.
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
arg_in: 0 buffer uint[68] 0xbab3aca5 0xd6cfc8c1 0xf2ebe4dd 0x0e0700f9 0x2a231c15 0x463f3831 \
    0x625b544d 0x7e777069 0x9a938c85 0xb6afa8a1 0xd2cbc4bd 0xeee7e0d9 0x0a03fcf5 0x261f1811 \
    0x423b342d 0x5e575049 0x7a736c65 0x968f8881 0xb2aba49d 0xcec7c0b9 0xeae3dcd5 0x06fff8f1 \
    0x221b140d 0x3e373029 0x5a534c45 0x766f6861 0x928b847d 0xaea7a099 0xcac3bcb5 0xe6dfd8d1 \
    0x02fbf4ed 0x1e171009 0x80000000 0xd8c02366 0x079995cf 0 0xaaa39c95 0xc6bfb8b1 \
    0xe2dbd4cd 0xfef7f0e9 0x1a130c05 0x362f2821 0x524b443d 0x6e676059 0x8a837c75 0xa69f9891 \
    0xc2bbb4ad 0xded7d0c9 0xfaf3ece5 0x160f0801 0x322b241d 0x4e474039 0x6a635c55 0x867f7871 \
    0xa29b948d 0xbeb7b0a9 0xdad3ccc5 0xf6efe8e1 0x120b04fd 0x2e272019 0x4a433c35 0x665f5851 \
    0xa57b746d 0xc1bab3ac 0xddd6cfc8 0xf9f2ebe4 0x150e0700 0x312a231c
arg_in: 1 buffer uint[4] 0xdbfc7d6b 0x273fdc99 0xf8666a30 0x14b08e28
arg_in: 2 buffer uint[4] 2 1 1 1
arg_out: 0 buffer uint[68] 0xbab3aca5 0xd6cfc8c1 0xf2ebe4dd 0x0e0700f9 0x2a231c15 0x463f3831 \
    0x625b544d 0x7e777069 0x9a938c85 0xb6afa8a1 0xd2cbc4bd 0xeee7e0d9 0x0a03fcf5 0x261f1811 \
    0x423b342d 0x5e575049 0x7a736c65 0x968f8881 0xb2aba49d 0xcec7c0b9 0xeae3dcd5 0x06fff8f1 \
    0x221b140d 0x3e373029 0x5a534c45 0x766f6861 0x928b847d 0xaea7a099 0xcac3bcb5 0xe6dfd8d1 \
    0x02fbf4ed 0x1e171009 0x80000000 0x273fdc99 0xf8666a30 0 0xaaa39c95 0xc6bfb8b1 \
    0xe2dbd4cd 0xfef7f0e9 0x1a130c05 0x362f2821 0x524b443d 0x6e676059 0x8a837c75 0xa69f9891 \
    0xc2bbb4ad 0xded7d0c9 0xfaf3ece5 0x160f0801 0x322b241d 0x4e474039 0x6a635c55 0x867f7871 \
    0xa29b948d 0xbeb7b0a9 0xdad3ccc5 0xf6efe8e1 0x120b04fd 0x2e272019 0x4a433c35 0x665f5851 \
    0xa57b746d 0xc1bab3ac 0xddd6cfc8 0xf9f2ebe4 0x150e0700 0x312a231c
!*/

// async_work_group_copy/uint/local_to_global.cl_1_2
kernel void test0(
    global uint* data_0,
    const global uint* tile_0,
    const global uint* choices_0) {
  local uint local_tile_0[16 / sizeof(uint)];
  const size_t i = get_global_id(0), lid = get_local_id(0), size = get_local_size(0), first = i - lid;
  {
    global uint* data = (global uint*)(data_0 + 32 + first * 4);
    local uint* tile = (local uint*)(local_tile_0 + 0 * 4);
    local uint* own_tile = (local uint*)(local_tile_0 + lid * 4);
    const global uint* home_tile = (const global uint*)(tile_0 + i * 4);
    for (int k = 0; k < 4; ++k) own_tile[k] = home_tile[k];
    barrier(CLK_LOCAL_MEM_FENCE);
    const uint count = choices_0[i * 4 + 0];
    const uint at = 1;
    const uint start = 1;
    const uint stride = 1;
    event_t event = async_work_group_copy(data + start, tile + at, count, 0);
    wait_group_events(1, &event);
  }
}
