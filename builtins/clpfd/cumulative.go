package clpfd

// cumulative/2, by the timetable method. A task is sure to be running from its
// latest start to its earliest end. Those parts add up to a profile of what is
// in use, and each task is pushed away from the times when too little is left.

import (
	"slices"
	"sort"

	"gprolog/engine"
)

// The arguments of task/5.
const (
	taskStart = iota
	taskDuration
	taskEnd
	taskUse
)

var functorTask = engine.StaticFunctor("task", 5)

// period is a time, up to but not including high, in which so much is in use.
type period struct {
	interval
	use integer
}

type change struct{ time, use integer }

func (s *solver) postCumulative(tasks engine.Cell, limit integer) bool {
	p := s.newPropagator(kindCumulative, tasks, s.cell(limit))
	for _, task := range s.MustList(tasks) {
		if s.FunctorOf(task) != functorTask {
			s.TypeError("task", task)
		}
		var part [4]engine.Cell
		for i := range part {
			part[i] = s.mustBeOperand(s.ArgOf(task, i))
		}
		s.start(p, onBounds, part[:]...)
		ends := linear{[]summand{
			{coefficient: 1, variable: part[taskStart]},
			{coefficient: 1, variable: part[taskDuration]},
			{coefficient: -1, variable: part[taskEnd]},
		}, equal, 0}
		if !s.atLeast(part[taskDuration], 1) || !s.confine(part[taskUse], interval{0, limit}) || !s.postLinear(ends, one) {
			return false
		}
	}
	return true
}

// surePart returns the period in which a task must run, which may be empty.
func (s *solver) surePart(task engine.Cell) period {
	sure := interval{s.bounds(s.ArgOf(task, taskStart)).high, s.bounds(s.ArgOf(task, taskEnd)).low}
	return period{sure, max(0, s.bounds(s.ArgOf(task, taskUse)).low)}
}

func (s *solver) enforceCumulative(p propagator) bool {
	limit := s.constant(p, 1)
	parts, changes := s.parts[:0], s.changes[:0]
	for task := range s.Elements(s.operand(p, 0)) {
		part := s.surePart(task)
		parts = append(parts, part)
		if s.less(part.low, part.high) {
			changes = append(changes, change{part.low, part.use}, change{part.high, -part.use})
		}
	}
	slices.SortFunc(changes, func(a, b change) int { return s.compare(a.time, b.time) })
	profile, use := s.profile[:0], integer(0)
	for i, c := range changes {
		use = s.add(use, c.use)
		if use > 0 && i+1 < len(changes) && s.less(c.time, changes[i+1].time) {
			if s.less(limit, use) {
				return false
			}
			profile = append(profile, period{interval{c.time, changes[i+1].time}, use})
		}
	}
	s.parts, s.changes, s.profile = parts, changes, profile
	for task := range s.Elements(s.operand(p, 0)) {
		s.Poll()
		if !s.fitTask(task, parts[0], limit) {
			return false
		}
		parts = parts[1:]
	}
	return true
}

// fitTask moves a task's earliest start and latest end clear of the periods
// that have no room for it. own is what it adds to the profile itself.
func (s *solver) fitTask(task engine.Cell, own period, limit integer) bool {
	start, end := s.ArgOf(task, taskStart), s.ArgOf(task, taskEnd)
	if !start.IsVar() && !end.IsVar() {
		return true
	}
	room, profile := s.add(limit, -own.use), s.profile
	blocks := func(other period) bool {
		return s.less(room, other.use) && (s.less(other.low, own.low) || s.less(own.high, other.high))
	}
	duration := max(1, s.bounds(s.ArgOf(task, taskDuration)).low)
	earliest, latest := s.bounds(start).low, s.bounds(end).high
	i := sort.Search(len(profile), func(i int) bool { return s.less(earliest, profile[i].high) })
	for ; i < len(profile) && s.less(profile[i].low, s.add(earliest, duration)); i++ {
		if blocks(profile[i]) {
			earliest = profile[i].high
		}
	}
	i = sort.Search(len(profile), func(i int) bool { return !s.less(profile[i].low, latest) }) - 1
	for ; i >= 0 && s.less(s.add(latest, -duration), profile[i].high); i-- {
		if blocks(profile[i]) {
			latest = profile[i].low
		}
	}
	return s.atLeast(start, earliest) && s.atMost(end, latest)
}
