package parser

import "gprolog/internal/diagnostic"

// explain returns the error for the clause that began at start.
func (p *parser) explain(start int) *Error {
	l := &p.lexer
	fault := l.fault
	if fault == nil {
		fault = syntaxError("syntax-unexpected", "operator_expected", p.peek().span, "this cannot stand here", "")
	}
	fault.Source = p.currentSource()
	return fault
}

func (p *parser) currentSource() *diagnostic.Source {
	if s := p.lexer.stream; s != nil {
		return &diagnostic.Source{Name: s.Name, Text: p.lexer.text, LinesBefore: s.Line, ColumnsBefore: s.Column}
	}
	if p.source == nil {
		return diagnostic.NewSource(p.sourceName, p.lexer.text)
	}
	return p.source
}
