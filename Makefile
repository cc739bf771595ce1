# `make demo` and `make test` work on a fresh Debian machine that has Rust.

PACKAGES := g++ llvm-22 llvm-22-dev llvm-22-tools lld-22 clang-22 clang-tools-22 cmake csmith libcsmith-dev python3-venv
SUDO := $(if $(filter 0,$(shell id -u)),,sudo)
RGC := cargo run --release --locked --quiet -p rgc --
TESTSUITE := cargo run --locked --quiet -p rgc-testsuite
PROFILES := $(CURDIR)/target/tuned/profiles
# With a target named, RUSTFLAGS leave the build scripts alone.
BUILD_TUNED := cargo rustc --release --locked -p rgc --bin rgc --target-dir target/tuned --target host-tuple
VENV := target/venv
INSTALL_PYTHON_PACKAGE := $(VENV)/bin/pip install --quiet --config-settings build-args='--locked --profile dev' '.[tinygrad,triton]'

.PHONY: demo packages build tuned bench test test-pure test-python test-gpu lint lint-python update-checks update-tables

demo: build
	$(RGC) examples/shader.ll -o shader.hsaco
	$(RGC) disasm shader.hsaco

packages:
	@dpkg -s $(PACKAGES) >/dev/null 2>&1 || \
	    { $(SUDO) apt-get update && $(SUDO) apt-get install -y --no-install-recommends $(PACKAGES); }

build: packages
	cargo build --release --locked -p rgc

# Builds target/tuned/rgc, with a profile of its own work on the benchmark's programs.
# The counters keep unused bindings to LLVM alive, which the first link must pass over. Not every file suits every GPU.
tuned: packages
	rm -rf $(PROFILES)
	RUSTFLAGS='-Cprofile-generate=$(PROFILES)' $(BUILD_TUNED) -- -Clink-arg=-Wl,--unresolved-symbols=ignore-all
	for gpu in gfx1100 gfx1201 gfx942; do for file in benches/programs/*/*.ll testsuite/execution/*.ll; do \
	    target/tuned/*/release/rgc -mcpu=$$gpu $$file -o /dev/null 2> /dev/null || true; done; done
	llvm-profdata-22 merge $(PROFILES) -o $(PROFILES).profdata
	RUSTFLAGS='-Cprofile-use=$(PROFILES).profdata' $(BUILD_TUNED)
	cp target/tuned/*/release/rgc target/tuned/rgc

bench: build
	benches/against_llc.py benches/programs/* $(ARGS)

test: packages
	cargo test --workspace --locked

# Without the feature `bitcode`, nothing may need LLVM or a C compiler. Cargo.lock holds `pest` back, as 2.9.7 needs one.
test-pure: packages
	! cargo tree --locked -p rgc --no-default-features --edges normal,build --prefix none | grep -E '^(cc|inkwell|llvm-sys) '
	cargo test --workspace --locked --no-default-features --test bitcode --test executable --test language --test nesting

$(VENV): | packages
	python3 -m venv $@

test-python: PACKAGES += libclc-22
test-python: packages | $(VENV)
	$(INSTALL_PYTHON_PACKAGE)
	$(VENV)/bin/python -m unittest discover crates/python/tests

# Runs the execution tests on this machine's AMD GPU.
test-gpu: packages | $(VENV)
	$(INSTALL_PYTHON_PACKAGE)
	$(VENV)/bin/python testsuite/tinygrad/run_on_gpu.py $(ARGS)

lint-python: | $(VENV)
	$(VENV)/bin/pip install --quiet ruff mypy numpy
	$(VENV)/bin/ruff check
	$(VENV)/bin/ruff format --check
	$(VENV)/bin/mypy

lint: packages
	cargo fmt --all --check
	cargo clippy --workspace --all-targets --locked -- -D warnings

# TESTS names the files to rewrite; without it, all whose checks are generated.
update-checks:
	$(TESTSUITE) -- update-checks $(TESTS)

# Reads the target features of each GPU, and the signatures of the intrinsics, from LLVM.
update-tables: packages
	mkdir -p target
	g++ crates/frontend/generator/features.cpp $$(llvm-config-22 --cxxflags --ldflags --libs) -o target/features
	target/features > crates/frontend/src/annotations/llvm_features.rs
	g++ crates/reader/generator/intrinsics.cpp $$(llvm-config-22 --cxxflags --ldflags --libs) -o target/intrinsics
	target/intrinsics > crates/reader/src/intrinsics/llvm.txt
