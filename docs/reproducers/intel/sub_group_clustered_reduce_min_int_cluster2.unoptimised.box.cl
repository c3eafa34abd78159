// case        sub_group_clustered_reduce_min/int/cluster2.unoptimised.box, reduced by clgauntlet 0.1.0 with the seed 1
// driver      Intel(R) OpenCL 2026.22.10.0.01_160000
// device      AMD EPYC
// fail        wrong result
// expression  r = sub_group_clustered_reduce_min(x, 2);
// where       lane 0 of work-item 2 (local id 2 of 4 in sub-group 0 of group 0; call 1, inputs: random bits), in groups of 4x3x5
// x of 0      -733916224 (0xd44153c0)
// x of 1      2000633335 (0x773f3df7)
// x of 2      1661819393 (0x630d5a01)
// x of 3      -2138410329 (0x808a72a7)
// expected    -2138410329 (0x808a72a7)
// actual      -733916224 (0xd44153c0)
// differ      44 of 360 lanes
// rule        A clustered reduction gives the operation over the active work-items of the item's own cluster. [sub-group-clustered-reduction-functions]
// types       fails with int, uint, long, ulong, float, double, half, char, uchar, short, ushort
// work-items  fails with 60 in groups of 4x3x5, and passes with the fewer that were tried
// build       fails with -cl-opt-disable; passes with optimisation
// needs       cl_khr_subgroups, cl_khr_subgroup_clustered_reduce
// note        the values hold for the sub-groups that this driver chose
// elsewhere   no other driver tried has cl_khr_subgroup_clustered_reduce

/*!
[config]
name: sub_group_clustered_reduce_min_int_cluster2.unoptimised.box
require_device_extensions: cl_khr_subgroup_clustered_reduce
build_options: -cl-std=CL3.0 -cl-opt-disable

[test]
name: sub_group_clustered_reduce_min_int_cluster2.unoptimised.box
kernel_name: test0
dimensions: 3
global_size: 4 3 5
local_size: 4 3 5
arg_in: 0 buffer int[184] -1162629979 -691025727 -219421475 235340025 706944021 1178548273 \
    1650152525 2121756777 -1701606267 -1230002015 -758397763 -286793511 168033525 \
    639571985 1111176237 1582780489 2054384741 -1768978303 -1297374051 -825769799 \
    -354165547 117438705 572199949 1043804201 1515408453 1987012705 -1836350339 -1364746087 \
    -893141835 -421537583 50066669 504827913 733916223 733916223 2138410328 2138410328 \
    -429496730 -429496730 1288490188 1288490188 1 1 -1 -1 -65535 -65535 -65537 -65537 \
    -2058312053 -2058312053 -2058313894 -2058313894 918045891 918045891 1171360448 \
    1171360448 -513 -513 -5 -5 -129 -129 -4194304 -4194304 2147483647 2147483647 2147483647 \
    2147483647 -2 -2 -2 -2 1005212177 1005212177 1003115025 1003115025 -582321485 \
    -582321485 -582321997 -582321997 495506235 495506235 512283451 512283451 -200870599 \
    -200870599 -200870471 -200870471 1288490188 1288490188 -429496730 -429496730 1288490188 \
    1288490188 -429496730 -429496730 317718527 317718527 643928903 643928903 -2 -2 \
    0 0 -65538 -65538 -65536 -65536 1450657429 1450657429 1018250901 1018250901 -1046468327 \
    -1046468327 -417221245 -417221245 512 512 16 16 -2147483648 -2147483648 -2147483648 \
    -2147483648 -1 -1 -1 -1 -349231201 -349231201 -349231201 -349231201 457106863 \
    457106863 457106863 457106863 1017097269 1017097269 1017097269 1017097269 -185144384 \
    -185144384 -185144384 -185144384 1433296529 1433296529 -677224461 -677224461 -429496730 \
    -429496730 1288490188 1288490188 -1600548213 -1128943961 -657339709 -185735457 \
    269026043 740630039 1212234291 1683838543 -2139524501 -1667920249 -1196315997 \
    -724711745 -253107493 201719543 673258003 1144862255 1616466507 2088070759 -1735292285 \
    -1263688033 -792083781 -320479529 134347507 605885967 1077490219 1549094471 2020698723 \
    -1802664321 -1331060069 -859455817 -387851565 83752687
arg_in: 1 buffer int[120] -733916224 2000633335 1661819393 -2138410329 1288490188 429496729 \
    -429496730 -1288490189 -2 -1 0 1 65534 65535 65536 65537 2058312052 2058325455 \
    2058347366 2058313893 -356733412 -918045892 -1171360449 -278872108 512 2048 262144 \
    4 128 511 8388607 4194303 -2147483648 -2147483648 -2147483648 -2147483648 1 1 \
    1 1 -1005212178 -1003115026 -1003115026 -1003115026 582321996 582321484 582321996 \
    582321996 -495506236 -495506236 -512283452 -495506236 200870598 200870598 200870598 \
    200870470 -1288490189 -429496730 429496729 1288490188 -1288490189 -429496730 429496729 \
    1288490188 -317718528 927261 -643928904 2147483580 2 1 0 -1 65538 65537 65536 \
    65535 -1450657430 -633751190 -1018250902 -429803158 1672709872 1046468326 1877098777 \
    417221244 -33 -513 -17 -2 2147483647 2147483647 2147483647 2147483647 0 0 0 0 \
    349233248 349231200 349231200 349231200 -457106864 -456058288 -457106864 -457106864 \
    -1017097270 -1017097270 -1017031734 -1017097270 185144383 185144383 185144383 \
    185144399 686288461 -1433296530 677224460 1199781910 1288490188 429496729 -429496730 \
    -1288490189
arg_in: 2 buffer uint[120] repeat 0
arg_in: 3 buffer uint[120] 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 \
    0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0x656f59b5 0x3b156827 \
    0x6b52198e 0x6768b136 0x396ad43e 0x32e512fb 0x3e63900a 0x17b6e84d 0x165d3d13 0x315b086f \
    0x66a0378d 0x7ad69b0e 0x1cce69cc 0x794bb520 0x01c2c88f 0x55bf0dce 0x06689a0f 0x6dbbd28d \
    0x5783e510 0x6b61c646 0x4a553e2e 0x26be8805 0x2806b03b 0x1e5f04c5 0x5b992e1f 0x0bbb5d1a \
    0x5808a320 0x0ab0e5ab 0x6bd40546 0x1a97cc97 0x379599d9 0x4eca9296 0x2989f6c0 0x3766acdd \
    0x591b992a 0x2d2b36ee 0x17cbebd5 0x7c964ba0 0x4b0a2e6f 0x5c5c28d8 0x28841f50 0x1b6cd1c2 \
    0x66d3edce 0x377dbe49 0x70a9e86a 0x37c6eeab 0x03f6a20e 0x0a87407c 0x474d2bac 0x55a387c1 \
    0x5c63e25b 0x48628383 0x2a98de68 0x14ab4a89 0x48f6df2c 0x75195796 0x1e9ddad5 0x26854441 \
    0x337bba57 0x2273315b
arg_in: 4 buffer uint[124] 0xbab3aca5 0xd6cfc8c1 0xf2ebe4dd 0x0e0700f9 0x2a231c15 0x463f3831 \
    0x625b544d 0x7e777069 0x9a938c85 0xb6afa8a1 0xd2cbc4bd 0xeee7e0d9 0x0a03fcf5 0x261f1811 \
    0x423b342d 0x5e575049 0x7a736c65 0x968f8881 0xb2aba49d 0xcec7c0b9 0xeae3dcd5 0x06fff8f1 \
    0x221b140d 0x3e373029 0x5a534c45 0x766f6861 0x928b847d 0xaea7a099 0xcac3bcb5 0xe6dfd8d1 \
    0x02fbf4ed 0x1e171009 0x3e137255 0xeefd1a43 0x6191b909 0xf66053f4 0x4ef06adf 0x73736294 \
    0xa4c47ee7 0xd80af402 0xbe9ab71a 0xa6c5f873 0x24b52766 0x4a6340b1 0xd385c3b0 0x66541494 \
    0x610d0dd1 0x7abc7bed 0xe79a4ef9 0x742c75b6 0xcaba83ed 0x61973a69 0x6ac5fc1b 0x56d030b2 \
    0x90326dc8 0xd025a186 0xeab94d54 0xd767cd4c 0x1e4ff4b4 0x807bb941 0x60d4b7b9 0xfba7fa08 \
    0x97f51569 0xf01667c9 0xc019a521 0x4897d327 0x19598d14 0x09e0c537 0x05025bfd 0x578e446c \
    0xb65f1353 0xbeffae8d 0x6fa953a9 0xd892882e 0x642749ed 0x60b1ecec 0x8d500b28 0x0cf25d11 \
    0xfa4522c1 0xb0616850 0x73abde2e 0x850f459e 0xebe7d24a 0x2346b4fb 0x131dc513 0x4932d740 \
    0x7239a1b6 0x62d6ba79 0xb85a4b8d 0x93c55556 0xc415693c 0x331b799a 0xede6dfd8 0x0902fbf4 \
    0x251e1710 0x413a332c 0x5d564f48 0x79726b64 0x958e8780 0xb1aaa39c 0xcdc6bfb8 0xe9e2dbd4 \
    0x05fef7f0 0x211a130c 0x3d362f28 0x59524b44 0x756e6760 0x918a837c 0xada69f98 0xc9c2bbb4 \
    0xe5ded7d0 0x01faf3ec 0x1d160f08 0x39322b24 0x554e4740 0x716a635c 0x8d867f78 0xa9a29b94 \
    0xc5beb7b0 0xe1dad3cc 0xfdf6efe8 0x19120b04 0x352e2720 0x514a433c
arg_in: 5 buffer uint[244] 0xbab3aca5 0xd6cfc8c1 0xf2ebe4dd 0x0e0700f9 0x2a231c15 0x463f3831 \
    0x625b544d 0x7e777069 0x9a938c85 0xb6afa8a1 0xd2cbc4bd 0xeee7e0d9 0x0a03fcf5 0x261f1811 \
    0x423b342d 0x5e575049 0x7a736c65 0x968f8881 0xb2aba49d 0xcec7c0b9 0xeae3dcd5 0x06fff8f1 \
    0x221b140d 0x3e373029 0x5a534c45 0x766f6861 0x928b847d 0xaea7a099 0xcac3bcb5 0xe6dfd8d1 \
    0x02fbf4ed 0x1e171009 0xffffffff 0xffffffff 0xffffffff 0xffffffff 0xfffffffe 0xfffffffe \
    0xfffffffe 0xfffffffe 0xfffffffd 0xfffffffd 0xfffffffd 0xfffffffd 0xfffffffc 0xfffffffc \
    0xfffffffc 0xfffffffc 0xfffffffb 0xfffffffb 0xfffffffb 0xfffffffb 0xfffffffa 0xfffffffa \
    0xfffffffa 0xfffffffa 0xfffffff9 0xfffffff9 0xfffffff9 0xfffffff9 0xfffffff8 0xfffffff8 \
    0xfffffff8 0xfffffff8 0xfffffff7 0xfffffff7 0xfffffff7 0xfffffff7 0xfffffff6 0xfffffff6 \
    0xfffffff6 0xfffffff6 0xfffffff5 0xfffffff5 0xfffffff5 0xfffffff5 0xfffffff4 0xfffffff4 \
    0xfffffff4 0xfffffff4 0xfffffff3 0xfffffff3 0xfffffff3 0xfffffff3 0xfffffff2 0xfffffff2 \
    0xfffffff2 0xfffffff2 0xfffffff1 0xfffffff1 0xfffffff1 0xfffffff1 0xffffffff 0xfffffffe \
    0xfffffffd 0xfffffffc 0xffffffff 0xfffffffe 0xfffffffd 0xfffffffc 0xffffffff 0xfffffffe \
    0xfffffffd 0xfffffffc 0xffffffff 0xfffffffe 0xfffffffd 0xfffffffc 0xffffffff 0xfffffffe \
    0xfffffffd 0xfffffffc 0xffffffff 0xfffffffe 0xfffffffd 0xfffffffc 0xffffffff 0xfffffffe \
    0xfffffffd 0xfffffffc 0xffffffff 0xfffffffe 0xfffffffd 0xfffffffc 0xffffffff 0xfffffffe \
    0xfffffffd 0xfffffffc 0xffffffff 0xfffffffe 0xfffffffd 0xfffffffc 0xffffffff 0xfffffffe \
    0xfffffffd 0xfffffffc 0xffffffff 0xfffffffe 0xfffffffd 0xfffffffc 0xffffffff 0xfffffffe \
    0xfffffffd 0xfffffffc 0xffffffff 0xfffffffe 0xfffffffd 0xfffffffc 0xffffffff 0xfffffffe \
    0xfffffffd 0xfffffffc 0xfffffff7 0xfffffff7 0xfffffff7 0xfffffff7 0xfffffff7 0xfffffff7 \
    0xfffffff7 0xfffffff7 0xfffffff7 0xfffffff7 0xfffffff7 0xfffffff7 0xfffffff7 0xfffffff7 \
    0xfffffff7 0xfffffff7 0xfffffff7 0xfffffff7 0xfffffff7 0xfffffff7 0xfffffff7 0xfffffff7 \
    0xfffffff7 0xfffffff7 0xfffffff7 0xfffffff7 0xfffffff7 0xfffffff7 0xfffffff7 0xfffffff7 \
    0xfffffff7 0xfffffff7 0xfffffff7 0xfffffff7 0xfffffff7 0xfffffff7 0xfffffff7 0xfffffff7 \
    0xfffffff7 0xfffffff7 0xfffffff7 0xfffffff7 0xfffffff7 0xfffffff7 0xfffffff7 0xfffffff7 \
    0xfffffff7 0xfffffff7 0xfffffff7 0xfffffff7 0xfffffff7 0xfffffff7 0xfffffff7 0xfffffff7 \
    0xfffffff7 0xfffffff7 0xfffffff7 0xfffffff7 0xfffffff7 0xfffffff7 0x534c453e 0x6f68615a \
    0x8b847d76 0xa7a09992 0xc3bcb5ae 0xdfd8d1ca 0xfbf4ede6 0x17100902 0x332c251e 0x4f48413a \
    0x6b645d56 0x87807972 0xa39c958e 0xbfb8b1aa 0xdbd4cdc6 0xf7f0e9e2 0x130c05fe 0x2f28211a \
    0x4b443d36 0x67605952 0x837c756e 0x9f98918a 0xbbb4ada6 0xd7d0c9c2 0xf3ece5de 0x0f0801fa \
    0x2b241d16 0x47403932 0x635c554e 0x7f78716a 0x9b948d86 0xb7b0a9a2
arg_out: 0 buffer int[184] -1162629979 -691025727 -219421475 235340025 706944021 1178548273 \
    1650152525 2121756777 -1701606267 -1230002015 -758397763 -286793511 168033525 \
    639571985 1111176237 1582780489 2054384741 -1768978303 -1297374051 -825769799 \
    -354165547 117438705 572199949 1043804201 1515408453 1987012705 -1836350339 -1364746087 \
    -893141835 -421537583 50066669 504827913 -733916224 -733916224 -2138410329 -2138410329 \
    429496729 429496729 -1288490189 -1288490189 -2 -2 0 0 65534 65534 65536 65536 \
    2058312052 2058312052 2058313893 2058313893 -918045892 -918045892 -1171360449 \
    -1171360449 512 512 4 4 128 128 4194303 4194303 -2147483648 -2147483648 -2147483648 \
    -2147483648 1 1 1 1 -1005212178 -1005212178 -1003115026 -1003115026 582321484 \
    582321484 582321996 582321996 -495506236 -495506236 -512283452 -512283452 200870598 \
    200870598 200870470 200870470 -1288490189 -1288490189 429496729 429496729 -1288490189 \
    -1288490189 429496729 429496729 -317718528 -317718528 -643928904 -643928904 1 \
    1 -1 -1 65537 65537 65535 65535 -1450657430 -1450657430 -1018250902 -1018250902 \
    1046468326 1046468326 417221244 417221244 -513 -513 -17 -17 2147483647 2147483647 \
    2147483647 2147483647 0 0 0 0 349231200 349231200 349231200 349231200 -457106864 \
    -457106864 -457106864 -457106864 -1017097270 -1017097270 -1017097270 -1017097270 \
    185144383 185144383 185144383 185144383 -1433296530 -1433296530 677224460 677224460 \
    429496729 429496729 -1288490189 -1288490189 -1600548213 -1128943961 -657339709 \
    -185735457 269026043 740630039 1212234291 1683838543 -2139524501 -1667920249 -1196315997 \
    -724711745 -253107493 201719543 673258003 1144862255 1616466507 2088070759 -1735292285 \
    -1263688033 -792083781 -320479529 134347507 605885967 1077490219 1549094471 2020698723 \
    -1802664321 -1331060069 -859455817 -387851565 83752687
arg_out: 4 buffer uint[124] 0xbab3aca5 0xd6cfc8c1 0xf2ebe4dd 0x0e0700f9 0x2a231c15 0x463f3831 \
    0x625b544d 0x7e777069 0x9a938c85 0xb6afa8a1 0xd2cbc4bd 0xeee7e0d9 0x0a03fcf5 0x261f1811 \
    0x423b342d 0x5e575049 0x7a736c65 0x968f8881 0xb2aba49d 0xcec7c0b9 0xeae3dcd5 0x06fff8f1 \
    0x221b140d 0x3e373029 0x5a534c45 0x766f6861 0x928b847d 0xaea7a099 0xcac3bcb5 0xe6dfd8d1 \
    0x02fbf4ed 0x1e171009 0xc1ec8daa 0x1102e5bc 0x9e6e46f6 0x099fac0b 0xb10f9520 0x8c8c9d6b \
    0x5b3b8118 0x27f50bfd 0x416548e5 0x593a078c 0xdb4ad899 0xb59cbf4e 0x2c7a3c4f 0x99abeb6b \
    0x9ef2f22e 0x85438412 0x1865b106 0x8bd38a49 0x35457c12 0x9e68c596 0x953a03e4 0xa92fcf4d \
    0x6fcd9237 0x2fda5e79 0x1546b2ab 0x289832b3 0xe1b00b4b 0x7f8446be 0x9f2b4846 0x045805f7 \
    0x680aea96 0x0fe99836 0x3fe65ade 0xb7682cd8 0xe6a672eb 0xf61f3ac8 0xfafda402 0xa871bb93 \
    0x49a0ecac 0x41005172 0x9056ac56 0x276d77d1 0x9bd8b612 0x9f4e1313 0x72aff4d7 0xf30da2ee \
    0x05badd3e 0x4f9e97af 0x8c5421d1 0x7af0ba61 0x14182db5 0xdcb94b04 0xece23aec 0xb6cd28bf \
    0x8dc65e49 0x9d294586 0x47a5b472 0x6c3aaaa9 0x3bea96c3 0xcce48665 0xede6dfd8 0x0902fbf4 \
    0x251e1710 0x413a332c 0x5d564f48 0x79726b64 0x958e8780 0xb1aaa39c 0xcdc6bfb8 0xe9e2dbd4 \
    0x05fef7f0 0x211a130c 0x3d362f28 0x59524b44 0x756e6760 0x918a837c 0xada69f98 0xc9c2bbb4 \
    0xe5ded7d0 0x01faf3ec 0x1d160f08 0x39322b24 0x554e4740 0x716a635c 0x8d867f78 0xa9a29b94 \
    0xc5beb7b0 0xe1dad3cc 0xfdf6efe8 0x19120b04 0x352e2720 0x514a433c
arg_out: 5 buffer uint[244] 0xbab3aca5 0xd6cfc8c1 0xf2ebe4dd 0x0e0700f9 0x2a231c15 0x463f3831 \
    0x625b544d 0x7e777069 0x9a938c85 0xb6afa8a1 0xd2cbc4bd 0xeee7e0d9 0x0a03fcf5 0x261f1811 \
    0x423b342d 0x5e575049 0x7a736c65 0x968f8881 0xb2aba49d 0xcec7c0b9 0xeae3dcd5 0x06fff8f1 \
    0x221b140d 0x3e373029 0x5a534c45 0x766f6861 0x928b847d 0xaea7a099 0xcac3bcb5 0xe6dfd8d1 \
    0x02fbf4ed 0x1e171009 0 0 0 0 1 1 1 1 2 2 2 2 3 3 3 3 4 4 4 4 5 5 5 5 6 6 6 6 \
    7 7 7 7 8 8 8 8 9 9 9 9 10 10 10 10 11 11 11 11 12 12 12 12 13 13 13 13 14 14 \
    14 14 0 1 2 3 0 1 2 3 0 1 2 3 0 1 2 3 0 1 2 3 0 1 2 3 0 1 2 3 0 1 2 3 0 1 2 3 \
    0 1 2 3 0 1 2 3 0 1 2 3 0 1 2 3 0 1 2 3 0 1 2 3 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 \
    8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 \
    8 8 8 8 8 8 0x534c453e 0x6f68615a 0x8b847d76 0xa7a09992 0xc3bcb5ae 0xdfd8d1ca \
    0xfbf4ede6 0x17100902 0x332c251e 0x4f48413a 0x6b645d56 0x87807972 0xa39c958e 0xbfb8b1aa \
    0xdbd4cdc6 0xf7f0e9e2 0x130c05fe 0x2f28211a 0x4b443d36 0x67605952 0x837c756e 0x9f98918a \
    0xbbb4ada6 0xd7d0c9c2 0xf3ece5de 0x0f0801fa 0x2b241d16 0x47403932 0x635c554e 0x7f78716a \
    0x9b948d86 0xb7b0a9a2
!*/

// sub_group_clustered_reduce_min/int/cluster2.unoptimised.box
kernel void test0(global int* fenced_out, global const int* in, global const uint* arguments,
                    global const uint* controls, global uint* fenced_witnesses, global uint* fenced_mapping) {
  typedef int T;
  typedef int R;
  const uint rank = (get_local_id(2) * get_local_size(1) + get_local_id(1)) * get_local_size(0) + get_local_id(0);
  const uint size = get_local_size(0) * get_local_size(1) * get_local_size(2);
  R r = (R)(0);
  const uint items = get_global_size(0) * get_global_size(1) * get_global_size(2);
#if __OPENCL_VERSION__ >= 110
  const uint item = ((get_global_id(2) - get_global_offset(2)) * get_global_size(1) +
                     get_global_id(1) - get_global_offset(1)) * get_global_size(0) +
                    get_global_id(0) - get_global_offset(0);
#else
  const uint item = (get_global_id(2) * get_global_size(1) + get_global_id(1)) * get_global_size(0) + get_global_id(0);
#endif
  const uint group = (get_group_id(2) * get_num_groups(1) + get_group_id(1)) * get_num_groups(0) + get_group_id(0);
  global R* const out = fenced_out + 128 / sizeof(R);
  global uint* const witnesses = fenced_witnesses + 128 / sizeof(uint);
  const uint control = controls[group];
  const uint noise = controls[items + item];
  global uint* const mapping = fenced_mapping + 128 / sizeof(uint);
  mapping[item] = get_sub_group_id();
  mapping[items + item] = get_sub_group_local_id();
  mapping[2 * items + item] = get_max_sub_group_size();
  T x = in[item];
  uint a = arguments[item];
  uint kept[4] = {noise, noise * 3, noise * 5, noise * 7};
  const uint4 shifted = (uint4)(noise) >> (uint4)(1, 2, 3, 4);
  uint chosen = 9;
  if (noise % 2 == 1) {
    chosen = noise * 961 + 1;
  }
  if (get_max_sub_group_size() >= 2) { r = sub_group_clustered_reduce_min(x, 2); }
  out[item] = r;
  kept[noise / 4 % 4] += chosen;
  x = in[items + item];
  a = arguments[items + item];
  if (get_max_sub_group_size() >= 2) { r = sub_group_clustered_reduce_min(x, 2); }
  out[items + item] = r;
  witnesses[item] = kept[noise / 16 % 4] + (shifted.x ^ shifted.w) + chosen;
}
