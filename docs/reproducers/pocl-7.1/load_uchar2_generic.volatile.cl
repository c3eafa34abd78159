// case        load/uchar2/generic.volatile, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Portable Computing Language 7.1
// device      cpu-haswell-AMD EPYC
// fail        wrong result
// expression  out[i] = ((volatile const  uchar2*)m)[offset];
// where       lane 0 of work-item 2, in groups of 4
// place in out 4 (0x00000004)
// place in m  2 (0x00000002)
// value       249 (0xf9)
// offset      1 (0x00000001)
// expected    249 (0xf9)
// actual      0 (0x00)
// differ      2 of 8 lanes
// rule        Reading through a pointer gives the value last stored there. [operators-indirection]
// company     passes alone, and fails beside other cases in one kernel
// work-items  fails with 4 in groups of 4, and passes with the fewer that were tried
// build       fails with optimisation; passes with -cl-opt-disable
// needs       cl_khr_byte_addressable_store, __opencl_c_generic_address_space

/*!
[config]
name: load_uchar2_generic.volatile
build_options: -cl-std=CL3.0

[test]
name: load_uchar2_generic.volatile
kernel_name: test0
dimensions: 1
global_size: 4 1 1
local_size: 4 1 1
arg_in: 0 buffer uchar[24] 128 255 127 0 1 2 16 254 129 126 15 240 64 3 249 8 12 85 170 11 \
    17 239 192 7
arg_in: 1 buffer uchar[264] 165 172 179 186 193 200 207 214 221 228 235 242 249 0 7 14 21 \
    28 35 42 49 56 63 70 77 84 91 98 105 112 119 126 133 140 147 154 161 168 175 182 \
    189 196 203 210 217 224 231 238 245 252 3 10 17 24 31 38 45 52 59 66 73 80 87 \
    94 101 108 115 122 129 136 143 150 157 164 171 178 185 192 199 206 213 220 227 \
    234 241 248 255 6 13 20 27 34 41 48 55 62 69 76 83 90 97 104 111 118 125 132 139 \
    146 153 160 167 174 181 188 195 202 209 216 223 230 237 244 251 2 9 16 23 30 127 \
    0 239 1 6 247 238 16 93 100 107 114 121 128 135 142 149 156 163 170 177 184 191 \
    198 205 212 219 226 233 240 247 254 5 12 19 26 33 40 47 54 61 68 75 82 89 96 103 \
    110 117 124 131 138 145 152 159 166 173 180 187 194 201 208 215 222 229 236 243 \
    250 1 8 15 22 29 36 43 50 57 64 71 78 85 92 99 106 113 120 127 134 141 148 155 \
    162 169 176 183 190 197 204 211 218 225 232 239 246 253 4 11 18 25 32 39 46 53 \
    60 67 74 81 88 95 102 109 116 123 165 172 179 186 193 200 207 214 221 228 235 \
    242 249
arg_in: 2 buffer uint[4] 0 0 1 1
arg_in: 3 buffer ushort[48] 32768 65535 32767 34861 0 1 2 54595 256 65534 32769 61290 32766 \
    255 65280 54009 16384 3 65529 35327 128 182 32896 15395 21845 43690 32639 39166 \
    181 257 65279 63490 49152 127 65354 10323 65533 65408 65407 2308 4 5 65532 57935 \
    65531 8 7 53763
arg_in: 4 buffer ushort[144] 44197 47795 51393 54991 58589 62187 249 3591 7189 10787 14385 \
    17983 21581 25179 28777 32375 35973 39571 43169 46767 50365 53963 57561 61159 \
    64757 2563 6161 9759 13357 16955 20553 24151 27749 31347 34945 38543 42141 45739 \
    49337 52935 56533 60131 63729 1791 5133 8731 12329 15927 19525 23123 26721 30319 \
    33917 37515 41113 44711 48309 51907 55505 59103 62701 763 4105 7703 32767 0 32768 \
    4034 32769 65280 255 41145 65354 65278 256 50347 65531 65530 3 48947 3077 6675 \
    10273 13871 17469 21067 24665 28263 31861 35459 39057 42655 46253 49851 53449 \
    57047 60645 64243 2049 5647 9245 12843 16441 20039 23637 27235 30833 34431 38029 \
    41627 45225 48823 52421 56019 59617 63215 1277 4619 8217 11815 15413 19011 22609 \
    26207 29805 42363 45996 49594 53192 56790 60388 63986 1792 5390 8988 12586 16184 \
    19782 23380 26978 30576 34174 37772 41370
arg_in: 5 buffer uint[4] 0 0 1 1
arg_out: 1 buffer uchar[264] 165 172 179 186 193 200 207 214 221 228 235 242 249 0 7 14 21 \
    28 35 42 49 56 63 70 77 84 91 98 105 112 119 126 133 140 147 154 161 168 175 182 \
    189 196 203 210 217 224 231 238 245 252 3 10 17 24 31 38 45 52 59 66 73 80 87 \
    94 101 108 115 122 129 136 143 150 157 164 171 178 185 192 199 206 213 220 227 \
    234 241 248 255 6 13 20 27 34 41 48 55 62 69 76 83 90 97 104 111 118 125 132 139 \
    146 153 160 167 174 181 188 195 202 209 216 223 230 237 244 251 2 9 16 23 30 128 \
    255 16 254 249 8 17 239 93 100 107 114 121 128 135 142 149 156 163 170 177 184 \
    191 198 205 212 219 226 233 240 247 254 5 12 19 26 33 40 47 54 61 68 75 82 89 \
    96 103 110 117 124 131 138 145 152 159 166 173 180 187 194 201 208 215 222 229 \
    236 243 250 1 8 15 22 29 36 43 50 57 64 71 78 85 92 99 106 113 120 127 134 141 \
    148 155 162 169 176 183 190 197 204 211 218 225 232 239 246 253 4 11 18 25 32 \
    39 46 53 60 67 74 81 88 95 102 109 116 123 165 172 179 186 193 200 207 214 221 \
    228 235 242 249
!*/

#pragma OPENCL EXTENSION cl_khr_byte_addressable_store : enable

// load/uchar2/generic.volatile
// load/ushort3/generic.volatile
kernel void test0(global const uchar2* m_0, global uchar2* out_0, global const uint* choices_0, global const ushort3* m_1, global ushort3* out_1, global const uint* choices_1) {
  local uchar2 local_m_0[24 / sizeof(uchar2)];
  local ushort3 local_m_1[96 / sizeof(ushort3)];
  const size_t i = get_global_id(0);
  const size_t lid = get_local_id(0);
  {
    uchar2 private_m[3];
    uchar2* any_m = (global uchar2*)(m_0 + i * 3);
    if (i % 3 == 1) any_m = local_m_0 + lid * 3;
    if (i % 3 == 2) any_m = private_m;
    uchar2* m = (uchar2*)any_m;
    uchar2* own_m = (uchar2*)any_m;
    const global uchar2* home_m = (const global uchar2*)(m_0 + i * 3);
    for (int k = 0; k < 3; ++k) own_m[k] = home_m[k];
    global uchar2* out = (global uchar2*)(out_0 + 64);
    const uint offset = choices_0[i];
    out[i] = ((volatile const  uchar2*)m)[offset];
  }
  {
    ushort3 private_m[3];
    ushort3* any_m = (global ushort3*)(m_1 + i * 3);
    if (i % 3 == 1) any_m = local_m_1 + lid * 3;
    if (i % 3 == 2) any_m = private_m;
    ushort3* m = (ushort3*)any_m;
    uchar* own_m = (uchar*)any_m;
    const global uchar* home_m = (const global uchar*)(m_1 + i * 3);
    for (int k = 0; k < 24; ++k) own_m[k] = home_m[k];
    global ushort3* out = (global ushort3*)(out_1 + 16);
    const uint offset = choices_1[i];
    out[i] = ((volatile const  ushort3*)m)[offset];
  }
}
