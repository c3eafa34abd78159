struct ${ATTRIBUTE}{ uchar head[1]; ${T} body; uchar tail; }
