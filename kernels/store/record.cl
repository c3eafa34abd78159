struct ${ATTRIBUTE}record { uchar head; ${T} body; uchar tail; };
${SPACE} struct record* r = (${SPACE} struct record*)m;
${ACCESSES}
