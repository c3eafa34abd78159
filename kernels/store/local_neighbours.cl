if (lid % 5 != 2) m[lid * 37 % size] = in[i];
barrier(CLK_LOCAL_MEM_FENCE);
