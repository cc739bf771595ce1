; Every kind of expression, symbol and data directive.

	.set four, 2 * (1 + 1)
counter = 1
counter = counter + 1

	.text
	.globl "a name with spaces"
	.weak optional
	.hidden helper
"a name with spaces":
1:	s_add_u32 s[four], s[four + counter], 1 << 4 | 3   // a comment
	s_cbranch_scc1 1b
	s_branch 1f
	s_mov_b32 s0, /* inside */ .Lend - helper
1:	s_mov_b32 s1, later - four
	s_mov_b32 s2, optional@abs32@lo
	s_mov_b32 s3, optional@abs32@hi
	s_add_u32 s4, s4, optional@gotpcrel32@lo+4
	s_addc_u32 s5, s5, optional@gotpcrel32@hi+12
	v_fma_f32 v0, -|v1|, neg(0.5), abs(s3) clamp mul:2
	.p2align 5
helper:
	s_waitcnt vmcnt(1) & lgkmcnt(counter)
	ds_swizzle_b32 v0, v1 offset:swizzle(BITMASK_PERM, "01pip")
	s_setpc_b64 [s30, s31]
.Lend:
	.p2alignl 7, 0xbf9f0000
	.fill 3, 4, 0xbf9f0000
	.set later, max(0x1234, four, 7)

	.section .rodata,"a",@progbits
table:
	.byte 1, -1, 0b101, 017, ~0x7f
	.short 1 == 1, 7 % 4, !0
	.asciz "tab\t\x41\101\""
	.balign 8
	.long .Lend - helper, (later + 2) / 3
	.double -2.5e-3
	.zero 3

	.data
	.quad table + 8, 0xffffffffffffffff

	.bss
	.space 100
