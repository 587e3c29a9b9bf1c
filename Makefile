# Each target installs what it needs first. On Debian and its relatives that includes system packages.

CARGO ?= tools/cargo
COINOP = $(or $(CARGO_TARGET_DIR),target)/release/coinop
DIST = $(or $(CARGO_TARGET_DIR),target)/dist

.PHONY: help run build test lint lint-rust lint-lua bench dist reference
.NOTPARALLEL:

help:
	@echo "make run     build Coinop and open the launcher"
	@echo "make build   build $(COINOP)"
	@echo "make test    run every test"
	@echo "make lint    check the Rust and the Lua"
	@echo "make bench   compare with LÖVE, and measure the other targets"
	@echo "make dist    build an archive and a .deb in $(DIST), and check them"
	@echo "make reference  write the reference pages in docs/ again"

run:
	@tools/need-display $(COINOP)
	@tools/packages build window
	@$(MAKE) --no-print-directory build
	$(COINOP)

# `--examples` makes Cargo pick the features that it picks for tests, so the two share every dependency.
build:
	@tools/packages build
	$(CARGO) build --release --workspace --locked --bin coinop --examples

test:
	@tools/packages build window xvfb gl video browser
	$(CARGO) test --release --workspace --locked

lint: lint-lua lint-rust

lint-rust:
	@tools/packages build
	$(CARGO) fmt --all --check
	$(CARGO) clippy --release --workspace --locked --all-targets -- -D warnings

lint-lua:
	@tools/lint-lua

bench:
	@tools/packages build window xvfb love
	@$(MAKE) --no-print-directory build
	@tools/bench $(COINOP)
	@tools/windowed $(CARGO) bench --quiet --workspace --locked --bench figures -- \
		games/duck level_1 games/duck/tests/play/mods/sturdy

dist:
	@tools/packages build window xvfb dist
	@$(MAKE) --no-print-directory build
	@tools/dist $(COINOP) $(DIST)
	@tools/check-dist $(DIST)

reference:
	@tools/packages build
	COINOP_WRITE_REFERENCE=1 $(CARGO) test --release --workspace --locked reference
