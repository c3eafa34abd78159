// A delay that differs between work-items. The last role then keeps a few words busy.
volatile global uint* const own = scratch + ${SHARED} + get_global_id(0);
const uint noise = (uint)(instance * ${ROLES} + role) * 2654435761U;
for (uint trip = 0; trip < noise >> 29; ++trip) {
  *own += trip;
}
if (role == ${ROLES} - 1) {
  for (uint trip = 0; trip < 4; ++trip) {
    ${EXCHANGE};
  }
}
