// case        vload_half16/float/local.computed.opt_disable, reduced by clgauntlet 0.1.0 with the seed 1
// driver      Portable Computing Language 7.1
// device      cpu-haswell-AMD EPYC
// crash       the worker died of signal 11 (Segmentation fault)
// rule        Each half becomes the float of the same value, denormals included. [vector-data-load-and-store-functions]
// work-items  fails with a single one
// build       fails with -cl-opt-disable; passes with optimisation
// needs       cl_khr_byte_addressable_store

/*!
[config]
name: vload_half16_float_local.computed.opt_disable
build_options: -cl-std=CL1.2 -cl-opt-disable

[test]
name: vload_half16_float_local.computed.opt_disable
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer ushort[80] 15360 48129 31743 64511 0 32768 1023 33791 31744 64512 1 32769 \
    1024 33792 15359 48127 15361 48128 32256 65535 43462 11814 57721 47534 14494 36445 \
    64696 26516 33796 12359 37434 15404 33002 26463 37032 14586 28622 3867 49534 42138 \
    18486 14575 25608 44820 24440 59226 18149 1287 25979 6992 27837 29168 48301 37783 \
    35701 44664 47901 52978 50085 28098 63359 18702 37452 55509 39157 33963 41607 \
    25436 45665 50879 4073 843 9185 10597 38727 18073 61700 8208 14212 48926
arg_in: 1 buffer uint[80] 0xbab3aca5 0xd6cfc8c1 0xf2ebe4dd 0x0e0700f9 0x2a231c15 0x463f3831 \
    0x625b544d 0x7e777069 0x9a938c85 0xb6afa8a1 0xd2cbc4bd 0xeee7e0d9 0x0a03fcf5 0x261f1811 \
    0x423b342d 0x5e575049 0x7a736c65 0x968f8881 0xb2aba49d 0xcec7c0b9 0xeae3dcd5 0x06fff8f1 \
    0x221b140d 0x3e373029 0x5a534c45 0x766f6861 0x928b847d 0xaea7a099 0xcac3bcb5 0xe6dfd8d1 \
    0x02fbf4ed 0x1e171009 0xffffffff 0x7fffffff 0xc7803fff 0x47803fff 0x807fffff 0x007fffff \
    0xcc7fffff 0x4c7fffff 0xc77fffff 0x477fffff 0xc0801fff 0x40801fff 0xc07fdfff 0x407fffff \
    0 0 0xfaf3ece5 0x160f0801 0x322b241d 0x4e474039 0x6a635c55 0x867f7871 0xa29b948d \
    0xbeb7b0a9 0xdad3ccc5 0xf6efe8e1 0x120b04fd 0x2e272019 0x4a433c35 0x665f5851 0xa57b746d \
    0xc1bab3ac 0xddd6cfc8 0xf9f2ebe4 0x150e0700 0x312a231c 0x4d463f38 0x69625b54 0x857e7770 \
    0xa19a938c 0xbdb6afa8 0xd9d2cbc4 0xf5eee7e0 0x110a03fc 0x2d261f18 0x49423b34 0x655e5750 \
    0x817a736c
arg_in: 2 buffer uint[2] 4 0
arg_out: 1 buffer float[80] -0.001370806829072535 -114230569205760 -9.34472397284876e+30 1.6640503036455085e-30 \
    1.448705115288454e-13 12238.0478515625 1.0114778659036961e+21 8.222574546500963e+37 \
    -6.102479656939566e-23 -5.2350374062370975e-06 -437589540864 -3.5881430702925585e+28 \
    6.354996497665822e-33 5.519682259848768e-16 46.80095291137695 3.8787452451600466e+18 \
    3.1598165972639286e+35 -2.3189042090705103e-25 -1.998187748597502e-08 -1675648128 \
    -1.3773450541761992e+26 9.628612554801445e-35 2.1017031887117235e-18 0.17889465391635895 \
    1.4868769830600704e+16 1.2139414110550463e+33 -8.804794149019542e-28 -7.622808634311085e-11 \
    -6413914.5 -5.2854364121850304e+23 3.702171576106788e-37 7.997189432304774e-21 \
    0 -0 6.097555160522461e-05 -6.097555160522461e-05 inf -inf 5.960464477539063e-08 \
    -5.960464477539063e-08 6.103515625e-05 -6.103515625e-05 0.99951171875 -0.99951171875 \
    1.0009765625 -1 nan nan -6.3326646426982034e+35 1.1553973594824192e-25 9.961721225693054e-09 \
    835718720 6.871554668554777e+25 -4.804865588395681e-35 -4.217011844138719e-18 \
    -0.3587696850299835 -2.9808183283286016e+16 -2.4329732315516342e+33 4.386681486163571e-28 \
    3.799991224462396e-11 3198733.25 2.636792189558836e+23 -2.1810226212560358e-16 \
    -23.337730407714844 -1.934851293327655e+18 -1.5766503375541746e+35 2.868219365293077e-26 \
    2.475821325731431e-09 207876992 1.7103032506834345e+25 -1.1964959808499181e-35 \
    -1.0474501242794671e-18 -0.08920222520828247 -7416723472908288 -6.056980644815116e+32 \
    1.088750827238951e-28 9.442911730328518e-12 795571.25 6.562349940868731e+22 -4.6000559213043345e-38
!*/

#pragma OPENCL EXTENSION cl_khr_byte_addressable_store : enable

// vload_half16/float/local.computed.opt_disable
kernel void test0(
    const global ushort16* m_0,
    global float16* out_0,
    const global uint* choices_0) {
  local ushort16 local_m_0[160 / sizeof(ushort16)];
  const size_t i = get_global_id(0), lid = get_local_id(0), size = get_local_size(0), first = i - lid;
  {
    local half* m = (local half*)(local_m_0 + lid * 5);
    local uchar* own_m = (local uchar*)(local_m_0 + lid * 5);
    const global uchar* home_m = (const global uchar*)(m_0 + i * 5);
    for (int k = 0; k < 160; ++k) own_m[k] = home_m[k];
    global float16* out = (global float16*)(out_0 + 2 + 0 * 1);
    const uint shift = choices_0[i * 2 + 0];
    const uint offset = choices_0[i * 2 + 1];
    out[i] = vload_half16(offset, m + shift);
  }
}
