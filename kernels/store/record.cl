struct ${ATTRIBUTE}{ uchar head; ${T} body; uchar tail; }
