package locate

// The search takes edits cheapest first. An edit's cost says how unlikely it is
// to be the right one, on a scale of logarithms: the costs of its kind, of its
// clause and of what it leaves behind are added up. Of kinds, a misspelt name
// costs 0, a common slip 3, and a long shot 6 or more. An edit's turn is the
// whole part of its cost, or later if it is being tried again.

import (
	"cmp"
	"slices"
)

const (
	// Once an edit mends everything, those that cost this much more are not tried.
	margin = 2
	// It also leaves only this share of the budget for finding its rivals.
	rivalShare = 6
	// An edit whose tests ran out of inferences is tried again this much later, with this many times more.
	retryDelay, retryFactor = 4, 30
	// Only an edit below the first cost is tried again, and below the second a third time.
	costForRetry, costForSecondRetry = 7, 4.5
	// An edit is given up when it has mended none of this many failing tests.
	failingSample = 6
	// Where a predicate is missing, only the edits up to this turn could be a better explanation.
	lastRenaming = 4
	// maxLeads is the number of first edits with which a second is sought.
	maxLeads = 3
	// maxCalming is the number of edits that are kept as leads only because they end an error or a loop.
	maxCalming = 10 * maxLeads
	// No edit is tried after so many turns.
	turns = 40
	// A test gets these inferences at least, and otherwise a multiple of what the survey saw.
	leastForPassing, factorForPassing = 2000, 3
	leastForFailing, factorForFailing = 5000, 4
)

// attempt is an edit that has been read, and perhaps run.
type attempt struct {
	edit
	patch patch
	// patience multiplies the tests' limits.
	patience int64
	// mended counts the failing tests that it makes pass.
	mended int
	// calms is set if a test that raised an error or looped now only fails.
	calms bool
}

// deservesRetry reports whether an edit is likely enough to get more inferences.
func (a *attempt) deservesRetry() bool {
	return a.patience == 1 && a.cost < costForRetry || a.patience == retryFactor && a.cost < costForSecondRetry
}

type search struct {
	*lab
	survey
	// base is in place under every edit.
	base patch
	// queue holds the edits by their turn.
	queue [turns][]*attempt
	// mends and calming hold the edits that break no test, and do some good.
	mends, calming []*attempt
	// usualLimit is the number of inferences that a failing test gets.
	usualLimit int64
	// killer is the passing test that an edit broke last; the next is likely to break it too.
	killer *profile
}

// search surveys the program with a patch, and tries edits to it within a budget.
func (l *lab) search(base patch, budget int64) *search {
	end := l.spent + budget
	s := &search{lab: l, base: base, survey: l.survey(base, l.spent+budget/2), usualLimit: leastForFailing}
	for _, p := range s.all {
		if !p.ranOut() {
			s.usualLimit = max(s.usualLimit, factorForFailing*p.inferences)
		}
	}
	byWork := func(a, b *profile) int { return cmp.Compare(a.inferences, b.inferences) }
	slices.SortStableFunc(s.passing, byWork)
	slices.SortStableFunc(s.failing, byWork)
	for _, e := range s.propose() {
		s.enqueue(&attempt{edit: e, patience: 1}, e.cost)
	}
	s.takeTurns(end, budget/rivalShare)
	return s
}

// takeTurns tries the queue's edits until the work spent reaches end, or forRivals past the first cure.
func (s *search) takeTurns(end, forRivals int64) {
	cures := map[*clause]*attempt{}
	isNeedless := func(a *attempt) bool {
		cure := cures[a.clause]
		return cure != nil && cure.cost <= a.cost || a.patience > 1 && len(cures) > 0
	}
	lastTurn := turns - 1
	if s.lacksPredicate() {
		lastTurn = lastRenaming
	}
	for turn := 0; turn <= lastTurn; turn++ {
		for i := 0; i < len(s.queue[turn]) && s.spent < end && !s.gaveUp; i++ {
			a := s.queue[turn][i]
			s.queue[turn][i] = nil
			if isNeedless(a) {
				continue
			}
			s.take(a, turn)
			if s.isCure(a) {
				cures[a.clause] = a
				lastTurn = min(lastTurn, int(a.cost)+margin)
				end = min(end, s.spent+forRivals)
			}
		}
	}
}

func (s *search) enqueue(a *attempt, turn float64) {
	if i := max(int(turn), 0); i < turns {
		s.queue[i] = append(s.queue[i], a)
	}
}

func (s *search) isCure(a *attempt) bool { return a.mended > 0 && a.mended == len(s.failing) }

func (s *search) hasCure() bool { return slices.ContainsFunc(s.mends, s.isCure) }

// take reads an edit and tries it, unless it turns out to cost more than its turn.
func (s *search) take(a *attempt, turn int) {
	if a.patch == nil {
		s.spent += workOfReading
		var flaws float64
		a.patch, flaws = s.patchOf(a.edit)
		if a.patch == nil {
			return
		}
		a.cost += flaws
		if int(a.cost) > turn {
			s.enqueue(a, a.cost)
			return
		}
	}
	harmless, ranOut := s.try(a)
	switch {
	case harmless && a.mended > 0:
		s.mends = append(s.mends, a)
	case harmless && a.calms:
		s.calming = append(s.calming, a)
	default:
		a.mended = 0
	}
	if ranOut && !s.isCure(a) && a.deservesRetry() {
		s.enqueue(&attempt{edit: a.edit, patch: a.patch, patience: a.patience * retryFactor}, float64(turn+retryDelay))
	}
}

// try runs the tests on an edit. It reports whether the edit is known to break
// none, and whether a test might have passed with more inferences.
func (s *search) try(a *attempt) (harmless, ranOut bool) {
	defer s.end()
	if !s.begin(s.base.with(a.patch)) {
		return false, false
	}
	tests, telling := s.order(a)
	for i, p := range tests {
		if i == telling && a.mended == 0 && (!a.calms || len(s.calming) >= maxCalming) {
			return false, ranOut
		}
		o := s.run(p.Test, s.limitOf(p)*a.patience)
		ranOut = ranOut || o.ranOut()
		if o.timedOut() {
			s.spent += workOfTimeout
		}
		switch {
		case p.passed && !o.passed:
			s.killer = p
			return false, o.ranOut()
		case p.passed:
		case o.passed:
			a.mended++
		case p.err != nil && o.err == nil:
			a.calms = true
		}
	}
	return true, ranOut
}

// order returns the tests in the order that rejects an edit soonest. If the first
// telling of them show no good, the rest need not run.
func (s *search) order(a *attempt) (tests []*profile, telling int) {
	if s.inOrder {
		telling = len(s.all)
		for telling > 0 && s.all[telling-1].passed {
			telling--
		}
		return s.all, telling
	}
	if s.killer != nil && s.killer.reaches(a.clause) && s.killer.inferences < s.usualLimit/2 {
		tests = append(tests, s.killer)
	}
	sample := len(tests) + failingSample
	for _, p := range s.failing {
		if len(tests) < sample && (p.reaches(a.clause) || a.kind == renameHead) {
			tests = append(tests, p)
		}
	}
	telling = len(tests)
	for _, p := range slices.Concat(s.passing, s.failing) {
		if !slices.Contains(tests[:telling], p) {
			tests = append(tests, p)
		}
	}
	return tests, telling
}

func (s *search) limitOf(p *profile) int64 {
	if p.passed {
		return factorForPassing*p.inferences + leastForPassing
	}
	return s.usualLimit
}

// leads returns the edits that are likeliest to mend one fault of two, each in another clause.
func (s *search) leads() (leads []*attempt) {
	candidates := slices.Concat(s.mends, s.calming)
	slices.SortStableFunc(candidates, func(a, b *attempt) int { return cmp.Compare(s.costOf(a), s.costOf(b)) })
	for _, a := range candidates {
		if len(leads) < maxLeads && !slices.ContainsFunc(leads, func(lead *attempt) bool { return lead.clause == a.clause }) {
			leads = append(leads, a)
		}
	}
	return leads
}

// costOf adds to an edit's cost for the tests that it leaves failing.
func (s *search) costOf(a *attempt) float64 {
	if s.isCure(a) {
		return a.cost
	}
	cost := a.cost + 5 + 6*(1-float64(a.mended)/float64(len(s.failing)))
	if a.addsClause() {
		cost += 4 // some new clause fits almost any one test
	}
	return cost
}
