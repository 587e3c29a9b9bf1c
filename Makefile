# Each target installs what it needs first. On Debian and its relatives that includes system packages.

CARGO ?= tools/cargo
TARGET_DIR = $(or $(CARGO_TARGET_DIR),target)
COINOP = $(TARGET_DIR)/release/coinop
DIST = $(TARGET_DIR)/dist
WINDOWS = x86_64-pc-windows-gnu
ARM = aarch64-unknown-linux-gnu
MACOS = aarch64-apple-darwin
# QUICK=1 optimises less of the program for Windows. That is for tests, and not for a release.
WINDOWS_CONFIG = $(if $(QUICK),--config tools/emulated.toml --config tools/wine.toml)

.PHONY: help run build build-windows test test-systems lint lint-rust lint-lua bench dist reference
.NOTPARALLEL:

help:
	@echo "make run     build Coinop and open the launcher"
	@echo "make build   build $(COINOP)"
	@echo "make test    run every test that needs only this system"
	@echo "make test-systems  test Windows under Wine, ARM under qemu, Wayland and a sound server"
	@echo "make lint    check the Rust and the Lua"
	@echo "make bench   compare with LÖVE, and measure the other targets"
	@echo "make dist    build the archives for Linux and Windows, and a .deb, in $(DIST), and check them"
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

build-windows:
	@tools/packages build mingw
	tools/cross $(WINDOWS) build --release $(WINDOWS_CONFIG) --package coinop --package coinop-console --bins

test:
	@tools/packages build window xvfb gl bus video browser
	$(CARGO) test --release --workspace --locked

# The tests in tests/e2e/systems run the release's own archives. Clippy reads the code that Linux never compiles.
# For Windows it can take a `thread_local` that is `const` for one that is not; `make lint` still checks those.
test-systems: dist
	@tools/packages gl wine arm wayland sound
	tools/cross $(ARM) build --release --config tools/emulated.toml --bin coinop
	$(CARGO) test --release --workspace --locked --test e2e -- --ignored systems::
	tools/cross $(WINDOWS) clippy --release --package coinop --package coinop-console -- -D warnings \
		-A clippy::missing_const_for_thread_local
	tools/cross $(MACOS) clippy --release --package coinop -- -D warnings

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
	@$(MAKE) --no-print-directory build build-windows
	@tools/dist $(COINOP) $(TARGET_DIR)/$(WINDOWS)/release $(DIST)
	@tools/check-dist $(DIST)

reference:
	@tools/packages build
	COINOP_WRITE_REFERENCE=1 $(CARGO) test --release --workspace --locked reference
