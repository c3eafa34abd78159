// Groups that start at about the same time draw neighbouring tickets, and so make up a team.
local uint ticket;
const size_t size = get_local_size(0);
const size_t rank = get_local_id(0);
if (rank == 0) {
  ticket = atomic_inc(scratch) % (uint)get_num_groups(0);
}
barrier(CLK_LOCAL_MEM_FENCE);
const size_t instances = get_global_size(0) / ${ROLES};
const uint role = ticket % ${ROLES};
// Where work-items run one after the other, roles that go opposite ways meet in some instance.
const size_t instance = ticket / ${ROLES} * size + (role % 2 == 0 ? rank : size - 1 - rank);
${THREADS}
