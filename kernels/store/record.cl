struct ${ATTRIBUTE}{ struct { uchar byte; } head; ${T} body; uchar tail; }
