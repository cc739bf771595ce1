; SecondOpinion: LLVM's wait and hazard passes add:
; main1: S_WAITCNT 127 before `flat_store_dword v[4:5], v12`
; build: -mcpu=gfx803
target triple = "amdgcn-amd-amdhsa"
@g4 = addrspace(3) global [11048 x i8] poison, align 8
@g5 = addrspace(1) global [2 x <256 x i32>] [<256 x i32> splat (i32 2236705874), <256 x i32> splat (i32 2115144910)], align 8

define i64 @f0(ptr addrspace(1) %input, ptr addrspace(1) %output, i8 %p0, i64 %p1, ptr addrspace(1) %p2) convergent alwaysinline {
b0:
  %thread = call i32 @llvm.amdgcn.workitem.id.x()
  %record = getelementptr inbounds [512 x i8], ptr addrspace(1) %output, i32 %thread
  %v3 = alloca i64, addrspace(5)
  store i64 -4, ptr addrspace(5) %v3
  %v24 = alloca ptr addrspace(1), addrspace(5)
  store ptr addrspace(1) poison, ptr addrspace(5) %v24
  %v29 = alloca ptr addrspace(1), addrspace(5)
  store ptr addrspace(1) poison, ptr addrspace(5) %v29
  %v35 = alloca i64, addrspace(5)
  store i64 -9223372036854775808, ptr addrspace(5) %v35
  %v44 = alloca ptr addrspace(1), addrspace(5)
  store ptr addrspace(1) poison, ptr addrspace(5) %v44
  %t0.1.0 = getelementptr [32 x i8], ptr addrspace(1) @g5, i32 %thread
  store ptr addrspace(1) %t0.1.0, ptr addrspace(5) %v24
  %v24.0.3 = load ptr addrspace(1), ptr addrspace(5) %v24
  %t0.3.0 = load i32, ptr addrspace(1) %v24.0.3, align 4
  %t0.5.0 = getelementptr [4 x i8], ptr addrspace(1) %input, i32 %thread
  store ptr addrspace(1) %t0.5.0, ptr addrspace(5) %v29
  %v29.0.7 = load ptr addrspace(1), ptr addrspace(5) %v29
  %t0.7.0 = load i32, ptr addrspace(1) %v29.0.7, align 4
  %t0.8.0 = icmp sgt i32 %t0.7.0, 5
  br i1 %t0.8.0, label %b1, label %b3
b1:
  br i1 true, label %b4, label %b2
b2:
  br label %b3
b3:
  %t3.0.0 = call i64 @llvm.amdgcn.icmp(i32 -2147483647, i32 %t0.3.0, i32 33)
  store i64 %t3.0.0, ptr addrspace(5) %v35
  br label %b4
b4:
  %v35.4.0 = load i64, ptr addrspace(5) %v35
  %t4.0.0 = getelementptr inbounds i8, ptr addrspace(1) %record, i32 16
  store i64 %v35.4.0, ptr addrspace(1) %t4.0.0, align 16
  store ptr addrspace(1) %input, ptr addrspace(5) %v44
  %v44.4.2 = load ptr addrspace(1), ptr addrspace(5) %v44
  %t4.2.0 = load i64, ptr addrspace(1) %v44.4.2, align 8
  %t4.3.0 = call i64 @llvm.amdgcn.wave.reduce.umin(i64 %t4.2.0, i32 0)
  store i64 %t4.3.0, ptr addrspace(5) %v3
  br label %b5
b5:
  %v3.5.0 = load i64, ptr addrspace(5) %v3
  ret i64 %v3.5.0
}

define amdgpu_kernel void @main1(ptr addrspace(1) noalias readonly %input, ptr addrspace(1) noalias %work, ptr addrspace(1) %output, i32 %p0, i32 %p1, i32 %p2, i32 %p3)  {
b0:
  %thread = call i32 @llvm.amdgcn.workitem.id.x()
  %record = getelementptr inbounds [512 x i8], ptr addrspace(1) %output, i32 %thread
  %t0.1.0 = getelementptr [32 x i8], ptr addrspace(3) @g4, i32 %thread
  store <8 x i32> <i32 2147483646, i32 -2147483648, i32 -2147483647, i32 -2147483648, i32 2147483647, i32 2147483647, i32 2147483647, i32 -2147483647>, ptr addrspace(3) %t0.1.0, align 4
  %t0.3.0 = call i64 @f0(ptr addrspace(1) %input, ptr addrspace(1) %output, i8 20, i64 -2795319429038071871, ptr addrspace(1) poison) convergent
  %t0.4.0 = call i32 @llvm.amdgcn.ds.bpermute(i32 1845785199, i32 1)
  %t0.5.0 = getelementptr inbounds i8, ptr addrspace(1) %record, i32 24
  store i32 %t0.4.0, ptr addrspace(1) %t0.5.0, align 8
  %t0.6.0 = getelementptr inbounds i8, ptr addrspace(1) %record, i32 32
  store i64 %t0.3.0, ptr addrspace(1) %t0.6.0, align 16
  %t0.8.0 = getelementptr [32 x i8], ptr addrspace(3) @g4, i32 %thread
  %t0.9.0 = load <4 x i32>, ptr addrspace(3) %t0.8.0, align 4
  %t0.10.0 = getelementptr inbounds i8, ptr addrspace(1) %record, i32 48
  store <4 x i32> %t0.9.0, ptr addrspace(1) %t0.10.0, align 16
  br label %b1
b1:
  ret void
}

; exported: f0 main1
; start: {"entry":"main1","threads":64,"dynamic_lds":0,"most_lds":11056}
; expect: {"buffer":"Output","offset":16,"stride":512,"bytes":8,"values":"debfe7f45d8515f3 debfe7f45d8515f3 8000000000000000 8000000000000000 debfe7f45d8515f3 debfe7f45d8515f3 debfe7f45d8515f3 debfe7f45d8515f3 debfe7f45d8515f3 8000000000000000 debfe7f45d8515f3 8000000000000000 debfe7f45d8515f3 8000000000000000 8000000000000000 8000000000000000 debfe7f45d8515f3 8000000000000000 debfe7f45d8515f3 8000000000000000 8000000000000000 8000000000000000 8000000000000000 debfe7f45d8515f3 debfe7f45d8515f3 8000000000000000 debfe7f45d8515f3 debfe7f45d8515f3 debfe7f45d8515f3 8000000000000000 debfe7f45d8515f3 8000000000000000 8000000000000000 8000000000000000 debfe7f45d8515f3 8000000000000000 debfe7f45d8515f3 debfe7f45d8515f3 debfe7f45d8515f3 debfe7f45d8515f3 debfe7f45d8515f3 debfe7f45d8515f3 debfe7f45d8515f3 8000000000000000 8000000000000000 debfe7f45d8515f3 debfe7f45d8515f3 debfe7f45d8515f3 debfe7f45d8515f3 debfe7f45d8515f3 debfe7f45d8515f3 debfe7f45d8515f3 debfe7f45d8515f3 debfe7f45d8515f3 8000000000000000 debfe7f45d8515f3 8000000000000000 debfe7f45d8515f3 debfe7f45d8515f3 debfe7f45d8515f3 debfe7f45d8515f3 8000000000000000 debfe7f45d8515f3 debfe7f45d8515f3"}
; expect: {"buffer":"Output","offset":24,"stride":512,"bytes":4,"values":"1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1"}
; expect: {"buffer":"Output","offset":32,"stride":512,"bytes":8,"values":"c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000 c0effc0000000000"}
; expect: {"buffer":"Output","offset":48,"stride":512,"bytes":4,"values":"7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe 7ffffffe"}
; expect: {"buffer":"Output","offset":52,"stride":512,"bytes":4,"values":"80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000"}
; expect: {"buffer":"Output","offset":56,"stride":512,"bytes":4,"values":"80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001 80000001"}
; expect: {"buffer":"Output","offset":60,"stride":512,"bytes":4,"values":"80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000 80000000"}
