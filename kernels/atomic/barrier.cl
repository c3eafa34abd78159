${LOAD}
${CALL}
${KEEP}
barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
at += items;
${LOAD}
${CALL}
${KEEP}
