// Groups that start at about the same time draw neighbouring tickets, and so make up a team.
local uint tickets[${MOST_OF_ROLE}];
const size_t size = get_local_size(0);
const size_t rank = get_local_id(0);
if (rank == 0) {
  volatile global atomic_uint* const counter = (volatile global atomic_uint*)scratch;
  const uint drawn = atomic_fetch_add_explicit(counter, 1U, memory_order_relaxed, ${SCOPE}) % (uint)get_num_groups(0);
  for (size_t other = 0; other < size; ++other) {
    tickets[other] = drawn;
  }
}
barrier(CLK_LOCAL_MEM_FENCE);
const size_t instances = get_global_size(0) / ${ROLES};
const uint role = tickets[rank] % ${ROLES};
// Where work-items run one after the other, roles that go opposite ways meet in some instance.
const size_t instance = tickets[rank] / ${ROLES} * size + (role % 2 == 0 ? rank : size - 1 - rank);
${THREADS}
