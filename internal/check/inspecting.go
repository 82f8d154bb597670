// The ways to name a program, and the machine that inspects it.

package check

import (
	"errors"
	"fmt"
	"io/fs"

	"gprolog/builtins"
	"gprolog/diagnostic"
	"gprolog/engine"
	"gprolog/system/host"
	"gprolog/system/load"
	"gprolog/system/stream"
	"gprolog/term"
)

// Options say where and in which dialect a program would run.
type Options struct {
	Host host.Host // for the files that the program loads; nil if there are none
	ISO  bool
	// Unsaved holds an editor's texts, which stand in for the files. The keys are
	// absolute paths, after host.Fold.
	Unsaved map[string]*diagnostic.Source
}

// Files checks the named files as one program, loaded in the given order, together
// with the files that they load. ".pl" may be left off. The findings come file by
// file, top to bottom.
func Files(names []string, options Options) ([]diagnostic.Diagnostic, error) {
	findings, _, err := Program(names, options)
	return findings, err
}

// Program is Files, and also returns every text of the program.
func Program(names []string, options Options) ([]diagnostic.Diagnostic, []*diagnostic.Source, error) {
	c, err := inspect(options, loadingFiles(names...), (*checker).checkProgram)
	return c.findings, c.sources, err
}

// Source is Files for a text in hand.
func Source(source *diagnostic.Source, options Options) ([]diagnostic.Diagnostic, error) {
	c, err := inspect(options, func(m *engine.Machine) error { return load.InspectSource(m, source) }, (*checker).checkProgram)
	return c.findings, err
}

// Loaded is Files for those that a machine has loaded, as they now are on disk.
func Loaded(running *engine.Machine) ([]diagnostic.Diagnostic, error) {
	c, err := inspect(Options{Host: stream.Of(running).Host, ISO: running.ISO}, func(m *engine.Machine) error {
		problem := errors.New("no file is loaded")
		for _, file := range load.Files(running) {
			switch {
			case file.Library || !file.HasText():
				continue
			case file.IsOnDisk() && isRegular(stream.Of(m).Host, file.Path):
				problem = loadingFiles(file.Path)(m)
			default:
				problem = load.InspectSource(m, file.Sources()[0])
			}
			if problem != nil {
				break
			}
		}
		return problem
	}, (*checker).checkProgram)
	return c.findings, err
}

func isRegular(h host.Host, path string) bool {
	info, err := h.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

func loadingFiles(names ...string) func(*engine.Machine) error {
	return func(m *engine.Machine) error {
		for _, name := range names {
			if _, ok := load.LocateSource(stream.Of(m).Host, name, ""); !ok {
				return fmt.Errorf("there is no file %s", name)
			}
			if err := load.EnsureLoaded(m, name); err != nil {
				return errors.New(load.Explain(m, err, nil).Message)
			}
		}
		return nil
	}
}

// inspect has a new machine read a program, and calls use before it closes that.
func inspect(options Options, read func(*engine.Machine) error, use func(*checker)) (*checker, error) {
	c := &checker{
		unsaved: options.Unsaved, known: map[*engine.Predicate]*predicate{}, broken: map[string]bool{},
		testedFor: map[string]bool{}, functions: map[engine.Indicator]bool{}, obeyed: map[*term.Term]bool{},
	}
	config := builtins.Config{ISO: options.ISO, Report: c.receive}
	if options.Host != nil {
		config.Host = inspectedHost{options.Host, c}
	}
	m, err := builtins.New(config)
	if err != nil {
		return c, err
	}
	defer m.Close()
	c.machine = m
	load.Inspect(m, c)
	if err := read(m); err != nil {
		return c, err
	}
	for _, file := range load.Files(m) {
		if !file.Library {
			c.sources = append(c.sources, file.Sources()...)
		}
	}
	err = m.Try(func() {
		for _, cl := range c.clauses {
			c.listGoals(cl)
		}
		use(c)
	})
	if err != nil {
		return c, errors.New(load.Explain(m, err, nil).Message)
	}
	return c, nil
}

// Unsaved returns the editor's text for a path, or nil.
func (c *checker) Unsaved(path string) *diagnostic.Source { return c.unsaved[host.Fold(path)] }

// inspectedHost has no standard streams, which [user] would read, and has a file
// for each unsaved text.
type inspectedHost struct {
	host.Host
	checker *checker
}

func (inspectedHost) Standard() host.Standard { return host.Standard{} }

func (h inspectedHost) Stat(path string) (fs.FileInfo, error) {
	info, err := h.Host.Stat(path)
	if err != nil && h.checker.Unsaved(host.Absolute(h, path)) != nil {
		return newFile{}, nil
	}
	return info, err
}

// newFile describes a text that has never been saved. The loader only asks if it is a folder.
type newFile struct{ fs.FileInfo }

func (newFile) IsDir() bool { return false }
