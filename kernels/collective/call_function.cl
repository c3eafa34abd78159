  out[item] = ${NAME}_call(x, a${MEMORY});
  out[items + item] = ${NAME}_call(in[items + item], arguments[items + item]${MEMORY});
