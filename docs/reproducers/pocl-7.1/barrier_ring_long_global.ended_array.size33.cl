// case        barrier_ring/long/global.ended_array.size33, reduced by clgauntlet 0.1.0 with the seed 1
// driver      Portable Computing Language 7.1
// device      cpu-haswell-AMD EPYC
// fail        wrong result: the lane still holds its poison, so the store may have been dropped
// expression  the witness, a private value that is computed around the calls
// where       lane 0 of work-item 0 (local id 0 of 1 in group 0), in groups of 1
// control     0 (0x00000000)
// noise       452332875 (0x1af60d4b)
// expected    3842634420 (0xe509f2b4)
// actual      452332875 (0x1af60d4b)
// differ      1 of 2 lanes
// rule        No work-item passes a barrier before all have reached it, and each then sees what the others wrote to the memory that the flags name. [synchronization-functions]
// types       fails with uint, uchar, short, long, float
// work-items  fails with a single one
// build       fails with optimisation; passes with -cl-opt-disable
// needs       cles_khr_int64

/*!
[config]
name: barrier_ring_long_global.ended_array.size33
build_options: -cl-std=CL1.2

[test]
name: barrier_ring_long_global.ended_array.size33
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer long[33] -2967932895027286875 1010777714890368221 5061826289999223829 9112875968931517517 \
    -5282818425845740411 -1231768746913446723 2746940759180836085 6797990438113063981 \
    -7597703956664193947 -3546654277731900259 504395401200393429 4483104907294610445 \
    8534154586226904133 -5861539808550353795 -1810490129618060107 2168219376492999917 \
    6744793940907957440 -8176425339368807331 -4125375660436513643 -74325981504219955 \
    3904383524589997061 7955433203522290749 -6440261191254967179 -2389211512322673491 \
    1589497998083353829 5640547672703837213 -8755146722073420715 -4704097043141127027 \
    -653047364208833339 3325662141885383933 7376711820817677365 -4487076524629199763 \
    -436026845694603320
arg_in: 1 buffer long[1] -6744793940907957441
arg_in: 2 buffer uint[1] 0
arg_in: 3 buffer uint[2] 0 0x1af60d4b
arg_in: 4 buffer uint[65] 0xbab3aca5 0xd6cfc8c1 0xf2ebe4dd 0x0e0700f9 0x2a231c15 0x463f3831 \
    0x625b544d 0x7e777069 0x9a938c85 0xb6afa8a1 0xd2cbc4bd 0xeee7e0d9 0x0a03fcf5 0x261f1811 \
    0x423b342d 0x5e575049 0x7a736c65 0x968f8881 0xb2aba49d 0xcec7c0b9 0xeae3dcd5 0x06fff8f1 \
    0x221b140d 0x3e373029 0x5a534c45 0x766f6861 0x928b847d 0xaea7a099 0xcac3bcb5 0xe6dfd8d1 \
    0x02fbf4ed 0x1e171009 0x1af60d4b 0x564f4841 0x726b645d 0x8e878079 0xaaa39c95 0xc6bfb8b1 \
    0xe2dbd4cd 0xfef7f0e9 0x1a130c05 0x362f2821 0x524b443d 0x6e676059 0x8a837c75 0xa69f9891 \
    0xc2bbb4ad 0xded7d0c9 0xfaf3ece5 0x160f0801 0x322b241d 0x4e474039 0x6a635c55 0x867f7871 \
    0xa29b948d 0xbeb7b0a9 0xdad3ccc5 0xf6efe8e1 0x120b04fd 0x2e272019 0x4a433c35 0x665f5851 \
    0xa57b746d 0xc1bab3ac 0xddd6cfc8
arg_in: 5 buffer long[1] 0
arg_in: 6 uint 1
arg_out: 0 buffer long[33] -2967932895027286875 1010777714890368221 5061826289999223829 9112875968931517517 \
    -5282818425845740411 -1231768746913446723 2746940759180836085 6797990438113063981 \
    -7597703956664193947 -3546654277731900259 504395401200393429 4483104907294610445 \
    8534154586226904133 -5861539808550353795 -1810490129618060107 2168219376492999917 \
    -6744793940907957441 -8176425339368807331 -4125375660436513643 -74325981504219955 \
    3904383524589997061 7955433203522290749 -6440261191254967179 -2389211512322673491 \
    1589497998083353829 5640547672703837213 -8755146722073420715 -4704097043141127027 \
    -653047364208833339 3325662141885383933 7376711820817677365 -4487076524629199763 \
    -436026845694603320
arg_out: 4 buffer uint[65] 0xbab3aca5 0xd6cfc8c1 0xf2ebe4dd 0x0e0700f9 0x2a231c15 0x463f3831 \
    0x625b544d 0x7e777069 0x9a938c85 0xb6afa8a1 0xd2cbc4bd 0xeee7e0d9 0x0a03fcf5 0x261f1811 \
    0x423b342d 0x5e575049 0x7a736c65 0x968f8881 0xb2aba49d 0xcec7c0b9 0xeae3dcd5 0x06fff8f1 \
    0x221b140d 0x3e373029 0x5a534c45 0x766f6861 0x928b847d 0xaea7a099 0xcac3bcb5 0xe6dfd8d1 \
    0x02fbf4ed 0x1e171009 0xe509f2b4 0x564f4841 0x726b645d 0x8e878079 0xaaa39c95 0xc6bfb8b1 \
    0xe2dbd4cd 0xfef7f0e9 0x1a130c05 0x362f2821 0x524b443d 0x6e676059 0x8a837c75 0xa69f9891 \
    0xc2bbb4ad 0xded7d0c9 0xfaf3ece5 0x160f0801 0x322b241d 0x4e474039 0x6a635c55 0x867f7871 \
    0xa29b948d 0xbeb7b0a9 0xdad3ccc5 0xf6efe8e1 0x120b04fd 0x2e272019 0x4a433c35 0x665f5851 \
    0xa57b746d 0xc1bab3ac 0xddd6cfc8
!*/

// barrier_ring/long/global.ended_array.size33
kernel void test0(global long* fenced_out, global const long* in, global const uint* arguments,
                    global const uint* controls, global uint* fenced_witnesses, global long* all_far, uint far_stride) {
  local long near[8 / sizeof(long)];
  typedef long T;
  typedef long R;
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
  global T* const far = all_far + group * far_stride;
  T x = in[item];
  uint a = arguments[item];
  uint picked;
  {
    uint table[4] = {noise, noise * 3, noise * 5, noise * 7};
    table[noise / 4 % 4] = ~noise;
    picked = table[2];
  }
  r = x;
  for (uint pass = 0; pass <= a % 5; ++pass) {
    far[rank] = r;
    barrier(CLK_GLOBAL_MEM_FENCE);
    r = far[(rank + 1) % size];
    barrier(CLK_GLOBAL_MEM_FENCE);
  }
  out[item] = r;
  witnesses[item] = picked;
}
