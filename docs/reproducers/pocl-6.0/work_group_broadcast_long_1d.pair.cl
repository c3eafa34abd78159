// case        work_group_broadcast/long/1d.pair, reduced by clgauntlet 0.1.0 with the seed 1
// driver      Portable Computing Language 6.0
// device      cpu-haswell-AMD EPYC
// crash       the worker died of signal 6 (Aborted)
// rule        work_group_broadcast gives every work-item the value of the one with these local ids. [work-group-functions]
// log         dlopen("/tmp/tmp.oxSXJQ6R8v/MG/MAOHENDGACCKJJINPLKBDKALBGANBLELEJJKC/test0/1-1-1-goffs0-smallgrid/test0.so") failed with '/tmp/tmp.oxSXJQ6R8v/MG/MAOHENDGACCKJJINPLKBDKALBGANBLELEJJKC/test0/1-1-1-goffs0-smallgrid/test0.so: undefined symbol: __pocl_work_group_alloca'.
//             note: missing symbols in the kernel binary might be reported as 'file not found' errors.
// types       fails with int, uint, long, ulong, float, double
// work-items  fails with a single one
// build       fails with optimisation and with -cl-opt-disable
// needs       cles_khr_int64, __opencl_c_work_group_collective_functions

/*!
[config]
name: work_group_broadcast_long_1d.pair
build_options: -cl-std=CL3.0

[test]
name: work_group_broadcast_long_1d.pair
kernel_name: test0
dimensions: 1
global_size: 1 1 1
local_size: 1 1 1
arg_in: 0 buffer long[33] -2967932895027286875 1010777714890368221 5061826289999223829 9112875968931517517 \
    -5282818425845740411 -1231768746913446723 2746940759180836085 6797990438113063981 \
    -7597703956664193947 -3546654277731900259 504395401200393429 4483104907294610445 \
    8534154586226904133 -5861539808550353795 -1810490129618060107 2168219376492999917 \
    5276594891111629234 -8176425339368807331 -4125375660436513643 -74325981504219955 \
    3904383524589997061 7955433203522290749 -6440261191254967179 -2389211512322673491 \
    1589497998083353829 5640547672703837213 -8755146722073420715 -4704097043141127027 \
    -653047364208833339 3325662141885383933 7376711820817677365 -4487076524629199763 \
    -436026845694603320
arg_in: 1 buffer long[1] -5276594891111629235
arg_in: 2 buffer uint[1] 0
arg_in: 3 buffer uint[2] 0 0x43df0cf6
arg_in: 4 buffer uint[65] repeat 0
arg_out: 0 buffer long[33] -2967932895027286875 1010777714890368221 5061826289999223829 9112875968931517517 \
    -5282818425845740411 -1231768746913446723 2746940759180836085 6797990438113063981 \
    -7597703956664193947 -3546654277731900259 504395401200393429 4483104907294610445 \
    8534154586226904133 -5861539808550353795 -1810490129618060107 2168219376492999917 \
    -5276594891111629235 -8176425339368807331 -4125375660436513643 -74325981504219955 \
    3904383524589997061 7955433203522290749 -6440261191254967179 -2389211512322673491 \
    1589497998083353829 5640547672703837213 -8755146722073420715 -4704097043141127027 \
    -653047364208833339 3325662141885383933 7376711820817677365 -4487076524629199763 \
    -436026845694603320
!*/

// work_group_broadcast/long/1d.pair
kernel void test0(global long* fenced_out, global const long* in, global const uint* arguments,
                    global const uint* controls, global uint* fenced_witnesses) {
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
  
  T x = in[item];
  uint a = arguments[item];
  r = work_group_broadcast(x, a);
  out[item] = r;
}
