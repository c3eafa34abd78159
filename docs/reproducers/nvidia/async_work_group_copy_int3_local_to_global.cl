// case        async_work_group_copy/int3/local_to_global, reduced by clgauntlet 0.1.0 with the seed 1
// driver      NVIDIA CUDA 580.178.04
// device      NVIDIA H100 80GB HBM3
// fail        wrong result: the lane still holds its poison, so the store may have been dropped
// expression  event_t event = async_work_group_copy(data + start, tile + at, count, 0);
//             wait_group_events(1, &event);
// where       lane 3 of work-item 0, in groups of 1
// place in data 7 (0x00000007)
// place in tile 7 (0x00000007)
// value       325833453 (0x136bd2ed)
// count       2 (0x00000002)
// at          1 (0x00000001)
// start       1 (0x00000001)
// stride      1 (0x00000001)
// expected    325833453 (0x136bd2ed)
// actual      -325833454 (0xec942d12)
// differ      2 of 16 lanes
// rule        Once its event has been waited for, a copy has written its elements and no others. 3-vectors are copied as 4-vectors. [async-copies]
// widths      fails with int3; passes with int, int2, int4, int8, int16
// types       fails with char3, uchar3, short3, ushort3, int3, uint3, long3, ulong3, float3, double3
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable

/*!
[config]
name: async_work_group_copy_int3_local_to_global
build_options: -cl-std=CL1.2

[test]
name: async_work_group_copy_int3_local_to_global
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer int[80] -1162629979 -691025727 -219421475 235340025 706944021 1178548273 \
    1650152525 2121756777 -1701606267 -1230002015 -758397763 -286793511 168033525 \
    639571985 1111176237 1582780489 2054384741 -1768978303 -1297374051 -825769799 \
    -354165547 117438705 572199949 1043804201 1515408453 1987012705 -1836350339 -1364746087 \
    -893141835 -421537583 50066669 504827913 -2147483648 -1 2147483647 -258566336 \
    2063886339 -38426930 -425057056 -325833454 1823558909 -174639950 -1215235284 -1698168122 \
    2147483646 65535 -65536 621396474 -84677403 370083841 841688093 1313292345 1784896597 \
    -2038466447 -1566862195 -1095257943 -623653691 -152049439 302712061 774316057 \
    1245920309 1717524561 -1518635923 -1044728916 -573124664 -101520412 353240832 \
    824845084 1296449336 1768053588 -2055309456 -1583705204 -1112100952 -640496700 \
    -168892448 285869052 757473048 1229077300 1700681552 -2122681492
arg_in: 1 buffer int[16] 1999315037 554594800 1816672436 1238749048 -2063886340 38426929 425057055 \
    325833453 -1823558910 174639949 1215235283 1698168121 -594812019 -1709853786 320666478 \
    1199687106
arg_in: 2 buffer uint[4] 2 1 1 1
arg_out: 0 buffer int[80] -1162629979 -691025727 -219421475 235340025 706944021 1178548273 \
    1650152525 2121756777 -1701606267 -1230002015 -758397763 -286793511 168033525 \
    639571985 1111176237 1582780489 2054384741 -1768978303 -1297374051 -825769799 \
    -354165547 117438705 572199949 1043804201 1515408453 1987012705 -1836350339 -1364746087 \
    -893141835 -421537583 50066669 504827913 -2147483648 -1 2147483647 -258566336 \
    -2063886340 38426929 425057055 325833453 -1823558910 174639949 1215235283 1698168121 \
    2147483646 65535 -65536 621396474 -84677403 370083841 841688093 1313292345 1784896597 \
    -2038466447 -1566862195 -1095257943 -623653691 -152049439 302712061 774316057 \
    1245920309 1717524561 -1518635923 -1044728916 -573124664 -101520412 353240832 \
    824845084 1296449336 1768053588 -2055309456 -1583705204 -1112100952 -640496700 \
    -168892448 285869052 757473048 1229077300 1700681552 -2122681492
!*/

// async_work_group_copy/int3/local_to_global
kernel void test0(
    global int4* data_0,
    const global int4* tile_0,
    const global uint* choices_0) {
  local int4 local_tile_0[64 / sizeof(int4)];
  const size_t i = get_global_id(0), lid = get_local_id(0), size = get_local_size(0), first = i - lid;
  {
    global int3* data = (global int3*)(data_0 + 8 + first * 4);
    local int3* tile = (local int3*)(local_tile_0 + 0 * 4);
    local int4* own_tile = (local int4*)(local_tile_0 + lid * 4);
    const global int4* home_tile = (const global int4*)(tile_0 + i * 4);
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
