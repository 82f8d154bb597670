# Building, running and testing need only Go.

PREFIX ?= $(HOME)/.local
NAME   ?= gprolog
TARGET  = $(DESTDIR)$(PREFIX)/bin/$(NAME)

.PHONY: build run test lint bench generate dist install clean

build:
	CGO_ENABLED=0 go build -trimpath -o bin/gprolog ./cmd/gprolog

run: build
	bin/gprolog jump

test:
	go test ./...

lint:
	go vet ./...
	golangci-lint run

bench: build
	go run ./bench $(SUITES)
	go test -run '^$$' -bench . -benchmem ./...
	if [ -x ../shared/bench/compare ]; then ../shared/bench/compare bin/gprolog; fi

generate:
	go generate ./...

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
	rm -rf bin dist
