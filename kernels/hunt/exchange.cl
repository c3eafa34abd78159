local ${T} ${V}_tile[${GROUP}];
${V}_tile[get_local_id(0)] = ${0};
barrier(CLK_LOCAL_MEM_FENCE);
const ${T} ${V} = ${V}_tile[(get_local_id(0) + ${DETAIL}) % ${GROUP}];
