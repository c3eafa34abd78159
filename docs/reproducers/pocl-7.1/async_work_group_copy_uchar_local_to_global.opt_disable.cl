// case        async_work_group_copy/uchar/local_to_global.opt_disable, reduced by clgauntlet 0.5.0 with the seed 1
// driver      Portable Computing Language 7.1
// device      cpu-haswell-AMD EPYC
// fail        the launch was aborted: its event has error -1
// rule        A valid program has to build, and its launch has to run to its end. [the-opencl-c-programming-language]
// widths      fails with uchar, uchar2, uchar3, uchar4, uchar8, uchar16
// types       fails with char, uchar, short, ushort, int, uint, long, ulong, float, double
// work-items  fails with a single one
// build       fails with -cl-opt-disable; passes with optimisation
// needs       cl_khr_byte_addressable_store

/*!
[config]
name: async_work_group_copy_uchar_local_to_global.opt_disable
build_options: -cl-std=CL1.2 -cl-opt-disable

[test]
name: async_work_group_copy_uchar_local_to_global.opt_disable
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer uchar[260] 165 172 179 186 193 200 207 214 221 228 235 242 249 0 7 14 21 \
    28 35 42 49 56 63 70 77 84 91 98 105 112 119 126 133 140 147 154 161 168 175 182 \
    189 196 203 210 217 224 231 238 245 252 3 10 17 24 31 38 45 52 59 66 73 80 87 \
    94 101 108 115 122 129 136 143 150 157 164 171 178 185 192 199 206 213 220 227 \
    234 241 248 255 6 13 20 27 34 41 48 55 62 69 76 83 90 97 104 111 118 125 132 139 \
    146 153 160 167 174 181 188 195 202 209 216 223 230 237 244 251 2 9 16 23 30 128 \
    57 151 0 65 72 79 86 93 100 107 114 121 128 135 142 149 156 163 170 177 184 191 \
    198 205 212 219 226 233 240 247 254 5 12 19 26 33 40 47 54 61 68 75 82 89 96 103 \
    110 117 124 131 138 145 152 159 166 173 180 187 194 201 208 215 222 229 236 243 \
    250 1 8 15 22 29 36 43 50 57 64 71 78 85 92 99 106 113 120 127 134 141 148 155 \
    162 169 176 183 190 197 204 211 218 225 232 239 246 253 4 11 18 25 32 39 46 53 \
    60 67 74 81 88 95 102 109 116 123 165 172 179 186 193 200 207 214 221
arg_in: 1 buffer uchar[4] 246 198 104 236
arg_in: 2 buffer uint[4] 2 1 1 1
arg_out: 0 buffer uchar[260] 165 172 179 186 193 200 207 214 221 228 235 242 249 0 7 14 21 \
    28 35 42 49 56 63 70 77 84 91 98 105 112 119 126 133 140 147 154 161 168 175 182 \
    189 196 203 210 217 224 231 238 245 252 3 10 17 24 31 38 45 52 59 66 73 80 87 \
    94 101 108 115 122 129 136 143 150 157 164 171 178 185 192 199 206 213 220 227 \
    234 241 248 255 6 13 20 27 34 41 48 55 62 69 76 83 90 97 104 111 118 125 132 139 \
    146 153 160 167 174 181 188 195 202 209 216 223 230 237 244 251 2 9 16 23 30 128 \
    198 104 0 65 72 79 86 93 100 107 114 121 128 135 142 149 156 163 170 177 184 191 \
    198 205 212 219 226 233 240 247 254 5 12 19 26 33 40 47 54 61 68 75 82 89 96 103 \
    110 117 124 131 138 145 152 159 166 173 180 187 194 201 208 215 222 229 236 243 \
    250 1 8 15 22 29 36 43 50 57 64 71 78 85 92 99 106 113 120 127 134 141 148 155 \
    162 169 176 183 190 197 204 211 218 225 232 239 246 253 4 11 18 25 32 39 46 53 \
    60 67 74 81 88 95 102 109 116 123 165 172 179 186 193 200 207 214 221
!*/

#pragma OPENCL EXTENSION cl_khr_byte_addressable_store : enable

// async_work_group_copy/uchar/local_to_global.opt_disable
kernel void test0(global uchar* data_0, global const uchar* tile_0, global const uint* choices_0) {
  local uchar local_tile_0[4 / sizeof(uchar)];
  const size_t i = get_global_id(0), lid = get_local_id(0), size = get_local_size(0), first = i - lid;
  {
    global uchar* data = (global uchar*)(data_0 + 128 + first * 4);
    local uchar* tile = (local uchar*)(local_tile_0 + 0 * 4);
    local uchar* own_tile = (local uchar*)(local_tile_0 + lid * 4);
    const global uchar* home_tile = (const global uchar*)(tile_0 + i * 4);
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
