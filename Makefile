# `make demo` and `make test` work on a fresh Debian machine that has Rust.

PACKAGES := g++ llvm-22 llvm-22-dev llvm-22-tools lld-22
SUDO := $(if $(filter 0,$(shell id -u)),,sudo)
RGC := cargo run --release --locked --quiet -p rgc --
TESTSUITE := cargo run --locked --quiet -p rgc-testsuite

.PHONY: demo packages build test lint update-checks

demo: build
	$(RGC) examples/shader.ll -o shader.hsaco
	$(RGC) disasm shader.hsaco

packages:
	@dpkg -s $(PACKAGES) >/dev/null 2>&1 || \
	    { $(SUDO) apt-get update && $(SUDO) apt-get install -y --no-install-recommends $(PACKAGES); }

build: packages
	cargo build --release --locked -p rgc

test: packages
	cargo test --workspace --locked

lint: packages
	cargo fmt --all --check
	cargo clippy --workspace --all-targets --locked -- -D warnings

# TESTS names the files to rewrite; without it, all whose checks are generated.
update-checks:
	$(TESTSUITE) -- update-checks $(TESTS)
