; Multiplies each float of a buffer by a constant from a table.
;
;     rgc examples/scale.s -o scale.hsaco

	.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"

	.text
	.globl scale
	.p2align 8
	.type scale,@function
scale:
	s_load_b64 s[0:1], s[0:1], 0x0
	s_getpc_b64 s[2:3]
	s_add_u32 s2, s2, factor@rel32@lo+4
	s_addc_u32 s3, s3, factor@rel32@hi+12
	s_load_b32 s2, s[2:3], 0x0
	v_lshlrev_b32 v0, 2, v0
	s_waitcnt lgkmcnt(0)
	global_load_b32 v1, v0, s[0:1]
	s_waitcnt vmcnt(0)
	v_cmpx_neq_f32 0, v1
	s_cbranch_execz .Ldone
	v_mul_f32 v1, s2, v1
	global_store_b32 v0, v1, s[0:1]
.Ldone:
	s_endpgm
	.size scale, . - scale

	.rodata
	.p2align 6
	.amdhsa_kernel scale
		.amdhsa_kernarg_size 8
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_count 15
		.amdhsa_wavefront_size32 1
		.amdhsa_next_free_vgpr .amdgcn.next_free_vgpr
		.amdhsa_next_free_sgpr 16
	.end_amdhsa_kernel
factor:
	.float 1.5

	.amdgpu_metadata
---
amdhsa.version: [1, 2]
amdhsa.target: amdgcn-amd-amdhsa--gfx1100
amdhsa.kernels:
  - .name: scale
    .symbol: scale.kd
    .args:
      - {.offset: 0, .size: 8, .value_kind: global_buffer, .address_space: global}
    .kernarg_segment_size: 8
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 0
    .private_segment_fixed_size: 0
    .max_flat_workgroup_size: 256
    .wavefront_size: 32
    .sgpr_count: 16
    .vgpr_count: 2
...
	.end_amdgpu_metadata
