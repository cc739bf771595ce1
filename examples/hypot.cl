// Uses OpenCL's built-in functions, so it needs a library: see docs/embedding.md.
kernel void lengths(global float *out, global const float *x, global const float *y) {
    size_t index = get_group_id(0) * get_local_size(0) + get_local_id(0);
    out[index] = hypot(x[index], y[index]);
}
