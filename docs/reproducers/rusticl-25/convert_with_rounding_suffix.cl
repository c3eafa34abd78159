// driver      rusticl 25.0.7
// fail        valid source is refused: Unresolved external reference to "_Z18convert_ushort_rtzi"
// rule        Every conversion has a form with each rounding suffix, also between integers. [explicit-conversions]

/*!
[config]
name: convert_with_rounding_suffix

[test]
kernel_name: test0
dimensions: 1
global_size: 1 1 1
arg_in: 0 buffer ushort[1] 0
arg_out: 0 buffer ushort[1] 7
arg_in: 1 buffer int[1] 7
!*/

kernel void test0(global ushort* out, global const int* in) { out[0] = convert_ushort_rtz(in[0]); }
