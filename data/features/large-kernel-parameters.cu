// A kernel can take more than the older limit of 4 KB, so that a refusal says something about the newer one.
struct Large { char data[8192]; };
__global__ void k(char *out, Large large) { *out = large.data[0]; }
