# Building, running and testing need only Go.

# What is tested is what is shipped: a binary without the C library.
export CGO_ENABLED = 0

PREFIX ?= $(HOME)/.local
NAME   ?= gprolog
TARGET  = $(DESTDIR)$(PREFIX)/bin/$(NAME)

.PHONY: build run test test-back-ends test-windows test-arm64 lint bench bench-browser generate playground test-browser vsix dist install clean

build:
	go build -trimpath -o bin/gprolog ./cmd/gprolog

run: build
	bin/gprolog jump

test:
	go test ./...

# Every test again, with all code translated when it is first reached, and with none.
test-back-ends:
	go test -tags eager ./...
	go test -tags portable,checked ./...

# These also need wine with MinGW's binutils, and qemu-user.
BACK_END_TESTS = ./tests/properties -run 'BackEnds|CompiledArithmetic'
UNDER_WINE = GOOS=windows GOARCH=amd64 go test -timeout 40m -exec "$(CURDIR)/.ci/wine"
# qemu keeps a record of every page that was ever reserved; -R makes it use addresses again.
UNDER_QEMU = GOOS=linux GOARCH=arm64 go test -timeout 40m -exec "qemu-aarch64 -R 64G"

# Wine 8 cannot do os.RemoveAll, which rules out the tests that use t.TempDir.
test-windows:
	go test -tags wine -run Windows ./internal/repl
	$(UNDER_WINE) ./cmd/gprolog -run 'Scripts/^(windows|check|test|grade|grade_sandbox)$$'
	$(UNDER_WINE) ./engine/...
	$(UNDER_WINE) ./tests -run Files
	$(UNDER_WINE) $(BACK_END_TESTS)

test-arm64:
	$(UNDER_QEMU) ./engine/...
	$(UNDER_QEMU) ./tests -run Files
	$(UNDER_QEMU) $(BACK_END_TESTS) -rapid.checks=40

# The linter's cache holds the paths of files, so each checkout needs its own.
lint: export GOLANGCI_LINT_CACHE = $(HOME)/.cache/golangci-lint$(CURDIR)
lint:
	go vet ./...
	golangci-lint run
	GOOS=js GOARCH=wasm golangci-lint run ./web/...

bench: build
	go run ./bench $(SUITES)
	go test -run '^$$' -bench . -benchmem ./...
	if command -v npm >/dev/null && command -v chromium >/dev/null; then $(MAKE) bench-browser; fi

bench-browser: playground
	cd web && npm install --no-save --ignore-scripts --no-audit --no-fund swipl-wasm && node test/bench.mjs

generate:
	go generate ./...

# The playground also needs Node.js, and its tests Chromium, Firefox and pandoc.
playground: web/node_modules/.package-lock.json
	cd web && npm run --silent build

test-browser: playground
	mkdir -p bin && go run ./engine/ops/generate bin/loop.wasm
	GOOS=js GOARCH=wasm go test -tags wasmloop -exec "node $(CURDIR)/web/test/run-go.mjs $(CURDIR)/bin/loop.wasm" $(BACK_END_TESTS)
	cd web && npm run --silent lint && node --test --test-concurrency=1 test/chromium.mjs test/firefox.test.mjs

%/node_modules/.package-lock.json: %/package-lock.json
	cd $* && npm ci --ignore-scripts --no-audit --no-fund

# So does the extension for VS Code.
vsix: editors/vscode/node_modules/.package-lock.json
	cd editors/vscode && npm run --silent package

dist:
	go run ./internal/dist dist

# GNU Prolog's binary is also called gprolog, so only our own is ever replaced.
install: build
	@if { [ -e "$(TARGET)" ] || [ -L "$(TARGET)" ]; } && ! go version -m "$(TARGET)" 2>/dev/null | grep -q 'gprolog/cmd/gprolog'; then \
		echo "$(TARGET) is another program, perhaps GNU Prolog. Choose another PREFIX or NAME." >&2; exit 1; \
	fi
	mkdir -p "$(DESTDIR)$(PREFIX)/bin"
	install -m 755 bin/gprolog "$(TARGET)"

clean:
	rm -rf bin dist web/dist editors/vscode/dist
