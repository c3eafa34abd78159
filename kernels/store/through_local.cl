m[lid] = in[i];
barrier(CLK_LOCAL_MEM_FENCE);
out[i] = m[size - 1 - lid];
