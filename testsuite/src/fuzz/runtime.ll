; Runs random programs on the host: a launcher, the AMDGPU intrinsics that they use, and bfloat rounding.
; `host.rs` adds @host.input, @host.output, @host.call and @main.

@host.lane.key = internal global i64 0
@host.group = internal global i32 0
@host.kernel = internal global ptr null
@host.barrier = internal global [32 x i64] zeroinitializer

declare i32 @pthread_key_create(ptr, ptr)
declare i32 @pthread_setspecific(i32, ptr)
declare ptr @pthread_getspecific(i32)
declare i32 @pthread_create(ptr, ptr, ptr, ptr)
declare i32 @pthread_join(i64, ptr)
declare i32 @pthread_barrier_init(ptr, ptr, i32)
declare i32 @pthread_barrier_wait(ptr)
declare i64 @write(i32, ptr, i64)

define void @host.start() {
  call i32 @pthread_key_create(ptr @host.lane.key, ptr null)
  ret void
}

; Runs a grid and writes its output. Lanes that meet at barriers get a thread each.
define void @host.launch(ptr %kernel, i32 %groups, i32 %size, i1 %threaded, i8 %unwritten, i64 %bytes) {
entry:
  %threads = alloca i64, i32 %size
  store ptr %kernel, ptr @host.kernel
  call void @llvm.memset(ptr @host.output, i8 %unwritten, i64 %bytes, i1 false)
  call i32 @pthread_barrier_init(ptr @host.barrier, ptr null, i32 %size)
  br label %each.group
each.group:
  %group = phi i32 [ 0, %entry ], [ %group.next, %group.done ]
  store i32 %group, ptr @host.group
  br label %each.lane
each.lane:
  %lane = phi i32 [ 0, %each.group ], [ %lane.next, %lane.done ]
  %argument = inttoptr i32 %lane to ptr
  br i1 %threaded, label %spawn, label %direct
spawn:
  %thread = getelementptr i64, ptr %threads, i32 %lane
  call i32 @pthread_create(ptr %thread, ptr null, ptr @host.run.lane, ptr %argument)
  br label %lane.done
direct:
  call ptr @host.run.lane(ptr %argument)
  br label %lane.done
lane.done:
  %lane.next = add i32 %lane, 1
  %more.lanes = icmp ult i32 %lane.next, %size
  br i1 %more.lanes, label %each.lane, label %started
started:
  br i1 %threaded, label %join, label %group.done
join:
  %joined = phi i32 [ 0, %started ], [ %joined.next, %join ]
  %slot = getelementptr i64, ptr %threads, i32 %joined
  %handle = load i64, ptr %slot
  call i32 @pthread_join(i64 %handle, ptr null)
  %joined.next = add i32 %joined, 1
  %more.threads = icmp ult i32 %joined.next, %size
  br i1 %more.threads, label %join, label %group.done
group.done:
  %group.next = add i32 %group, 1
  %more.groups = icmp ult i32 %group.next, %groups
  br i1 %more.groups, label %each.group, label %done
done:
  call i64 @write(i32 1, ptr @host.output, i64 %bytes)
  ret void
}

define internal ptr @host.run.lane(ptr %lane) {
  %key = load i32, ptr @host.lane.key
  call i32 @pthread_setspecific(i32 %key, ptr %lane)
  %kernel = load ptr, ptr @host.kernel
  call void @host.call(ptr %kernel)
  ret ptr null
}

define i32 @host.workitem.id.x() {
  %key = load i32, ptr @host.lane.key
  %value = call ptr @pthread_getspecific(i32 %key)
  %lane = ptrtoint ptr %value to i32
  ret i32 %lane
}

define i32 @host.workgroup.id.x() {
  %group = load i32, ptr @host.group
  ret i32 %group
}

define void @host.s.barrier() {
  call i32 @pthread_barrier_wait(ptr @host.barrier)
  ret void
}

; On the host, each lane is the only one of its wave.
define i64 @host.ballot.i64(i1 %vote) {
  %votes = zext i1 %vote to i64
  ret i64 %votes
}

define i32 @host.mbcnt.lo(i32 %mask, i32 %count) {
  ret i32 %count
}

define i32 @host.mbcnt.hi(i32 %mask, i32 %count) {
  ret i32 %count
}

define i32 @host.ubfe.i32(i32 %value, i32 %offset, i32 %width) {
  %lowered = lshr i32 %value, %offset
  %power = shl i32 1, %width
  %mask = sub i32 %power, 1
  %field = and i32 %lowered, %mask
  ret i32 %field
}

define i32 @host.sbfe.i32(i32 %value, i32 %offset, i32 %width) {
  %field = call i32 @host.ubfe.i32(i32 %value, i32 %offset, i32 %width)
  %power = shl i32 1, %width
  %sign = lshr i32 %power, 1
  %flipped = xor i32 %field, %sign
  %extended = sub i32 %flipped, %sign
  ret i32 %extended
}

define i32 @host.mul.u24.i32(i32 %a, i32 %b) {
  %a24 = call i32 @host.ubfe.i32(i32 %a, i32 0, i32 24)
  %b24 = call i32 @host.ubfe.i32(i32 %b, i32 0, i32 24)
  %product = mul i32 %a24, %b24
  ret i32 %product
}

define i32 @host.mul.i24.i32(i32 %a, i32 %b) {
  %a24 = call i32 @host.sbfe.i32(i32 %a, i32 0, i32 24)
  %b24 = call i32 @host.sbfe.i32(i32 %b, i32 0, i32 24)
  %product = mul i32 %a24, %b24
  ret i32 %product
}

define i32 @host.alignbyte(i32 %high, i32 %low, i32 %bytes) {
  %bits = shl i32 %bytes, 3
  %aligned = call i32 @llvm.fshr(i32 %high, i32 %low, i32 %bits)
  ret i32 %aligned
}

; Only for selectors up to 7, which pick a byte.
define i32 @host.perm(i32 %high, i32 %low, i32 %selectors) {
  %half = insertelement <2 x i32> poison, i32 %low, i32 0
  %pair = insertelement <2 x i32> %half, i32 %high, i32 1
  %source = bitcast <2 x i32> %pair to i64
  %first = insertelement <4 x i64> poison, i64 %source, i32 0
  %sources = shufflevector <4 x i64> %first, <4 x i64> poison, <4 x i32> zeroinitializer
  %narrow = bitcast i32 %selectors to <4 x i8>
  %indices = zext <4 x i8> %narrow to <4 x i64>
  %shifts = shl <4 x i64> %indices, splat (i64 3)
  %lowered = lshr <4 x i64> %sources, %shifts
  %bytes = trunc <4 x i64> %lowered to <4 x i8>
  %word = bitcast <4 x i8> %bytes to i32
  ret i32 %word
}

define i32 @host.sad.u8(i32 %a, i32 %b, i32 %addend) {
  %a.bytes = bitcast i32 %a to <4 x i8>
  %b.bytes = bitcast i32 %b to <4 x i8>
  %larger = call <4 x i8> @llvm.umax(<4 x i8> %a.bytes, <4 x i8> %b.bytes)
  %smaller = call <4 x i8> @llvm.umin(<4 x i8> %a.bytes, <4 x i8> %b.bytes)
  %differences = sub <4 x i8> %larger, %smaller
  %wide = zext <4 x i8> %differences to <4 x i32>
  %sum = call i32 @llvm.vector.reduce.add(<4 x i32> %wide)
  %total = add i32 %sum, %addend
  ret i32 %total
}

; libgcc has the next two only from GCC 13 on. They return `half`, which travels in the same register as
; `bfloat`, since code that mentions `bfloat` would call them again.
define half @__truncsfbf2(float %value) {
  %bits = bitcast float %value to i32
  %kept = lshr i32 %bits, 16
  %odd = and i32 %kept, 1
  %bias = add i32 %odd, 32767
  %biased = add i32 %bits, %bias
  %rounded = lshr i32 %biased, 16
  %quiet = or i32 %kept, 64
  %is.nan = fcmp uno float %value, %value
  %chosen = select i1 %is.nan, i32 %quiet, i32 %rounded
  %narrow = trunc i32 %chosen to i16
  %result = bitcast i16 %narrow to half
  ret half %result
}

; Rounds to odd on the way to float, so that the second rounding gives what one would.
define half @__truncdfbf2(double %value) {
  %near = fptrunc double %value to float
  %back = fpext float %near to double
  %back.size = call double @llvm.fabs(double %back)
  %value.size = call double @llvm.fabs(double %value)
  %too.large = fcmp ogt double %back.size, %value.size
  %inexact = fcmp one double %back, %value
  %bits = bitcast float %near to i32
  %step = zext i1 %too.large to i32
  %toward.zero = sub i32 %bits, %step
  %sticky = zext i1 %inexact to i32
  %odd = or i32 %toward.zero, %sticky
  %single = bitcast i32 %odd to float
  %result = call half @__truncsfbf2(float %single)
  ret half %result
}
