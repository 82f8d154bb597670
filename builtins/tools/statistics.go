package tools

// Measuring time, work and memory.

import (
	"fmt"
	"strconv"
	"time"

	"gprolog/engine"
	"gprolog/system/argument"
	"gprolog/system/cputime"
	"gprolog/system/report"
	"gprolog/system/writer"
)

// clocks holds what each key of statistics/2 that reports a difference last saw.
type clocks struct{ last map[string]int64 }

var (
	processStart  = time.Now()
	machineClocks = engine.NewExtension(func(*engine.Machine) *clocks { return &clocks{map[string]int64{}} })
)

func statistic(m *engine.Machine, key string) (engine.Cell, bool) {
	usage := m.Usage()
	inUse := usage.Heap + usage.Stack + usage.Trail
	sinceLast := func(now int64) engine.Cell {
		last := machineClocks.Of(m).last
		since := now - last[key]
		last[key] = now
		return m.List(m.Int(now), m.Int(since))
	}
	usedAndFree := func(used int64) engine.Cell { return m.List(m.Int(used), m.Int(usage.Limit-inUse)) }
	var value engine.Cell
	switch key {
	case "runtime":
		value = sinceLast(cputime.Used().Milliseconds())
	case "walltime":
		value = sinceLast(time.Since(processStart).Milliseconds())
	case "real_time":
		value = sinceLast(time.Now().Unix())
	case "cputime", "process_cputime":
		value = m.Float(cputime.Used().Seconds())
	case "epoch", "process_epoch":
		value = m.Float(argument.StampOf(processStart))
	case "inferences":
		value = m.Int(m.Inferences())
	case "stack":
		value = m.Int(inUse)
	case "stack_limit":
		value = m.Int(usage.Limit)
	case "globalused":
		value = m.Int(usage.Heap)
	case "localused":
		value = m.Int(usage.Stack)
	case "trailused":
		value = m.Int(usage.Trail)
	case "heapused", "program_space":
		value = m.Int(usage.Charged)
	case "global_stack":
		value = usedAndFree(usage.Heap)
	case "local_stack":
		value = usedAndFree(usage.Stack)
	case "memory", "core":
		value = usedAndFree(inUse + usage.Charged)
	case "program":
		value = m.List(m.Int(usage.Charged), m.Int(usage.Limit-usage.Charged))
	case "atoms":
		value = m.Int(usage.Atoms)
	case "collections":
		value = m.Int(usage.Collections)
	case "collected":
		value = m.Int(usage.Collected)
	}
	return value, value != 0
}

func statistics(c *engine.Call) bool {
	value, ok := statistic(c.Machine, c.AtomArg(0))
	if !ok {
		c.DomainError("statistics_key", c.Arg(0))
	}
	return c.UnifyArg(1, value)
}

func withCommas(n int64) string {
	return string(writer.AppendGrouped(nil, strconv.AppendInt(nil, n, 10), 3, ','))
}

func printStatistics(c *engine.Call) bool {
	usage := c.Usage()
	report.WriteMessage(c.Machine, fmt.Sprintf("%% %.3f seconds of CPU time for %s inferences\n", cputime.Used().Seconds(), withCommas(c.Inferences()))+
		fmt.Sprintf("%% Bytes in use: heap %s, stack %s, trail %s, of %s\n",
			withCommas(usage.Heap), withCommas(usage.Stack), withCommas(usage.Trail), withCommas(usage.Limit))+
		fmt.Sprintf("%% Clauses, atoms and tables take %s bytes\n", withCommas(usage.Charged))+
		fmt.Sprintf("%% %s garbage collections freed %s bytes\n", withCommas(usage.Collections), withCommas(usage.Collected)))
	return true
}

// readMeters returns the inferences, CPU time and real time so far.
func readMeters(m *engine.Machine) [3]int64 {
	return [3]int64{m.Inferences(), int64(cputime.Used()), int64(time.Since(processStart))}
}

// startMeters keeps readings in the arguments of a term, where backtracking leaves them.
func startMeters(c *engine.Call) bool {
	for i, reading := range readMeters(c.Machine) {
		c.SetArgForever(metersArg(c), i, c.Int(reading))
	}
	return true
}

func metersArg(c *engine.Call) engine.Cell {
	if c.FunctorOf(c.Arg(0)).Arity() != 3 {
		c.TypeError("meters", c.Arg(0))
	}
	return c.Arg(0)
}

func reportMeters(c *engine.Call) bool {
	used := readMeters(c.Machine)
	for i := range used {
		used[i] -= int64(c.MustInt(c.ArgOf(metersArg(c), i)))
	}
	inferences, cpu, wall := used[0], time.Duration(used[1]).Seconds(), time.Duration(max(used[2], 1)).Seconds()
	speed := "Infinite"
	if cpu > 0 {
		speed = fmt.Sprintf("%.0f", float64(inferences)/cpu)
	}
	report.WriteMessage(c.Machine, fmt.Sprintf("%% %s inferences, %.3f CPU in %.3f seconds (%.0f%% CPU, %s Lips)\n",
		withCommas(inferences), cpu, wall, min(100*cpu/wall, 100), speed))
	return true
}

var statisticsBuiltins = []engine.Builtin{
	{
		Head:    "statistics(+Key, ?Value)",
		Doc:     "Value is a measure: cputime in seconds; runtime or walltime as [Milliseconds, SinceLastAsked]; inferences; stack in bytes.",
		Example: "?- statistics(cputime, T), T < 0.\nfalse.",
		Run:     statistics,
	},
	{
		Head:    "statistics",
		Doc:     "Reports the time and memory used so far, on user_error.",
		Example: "?- current_predicate(statistics/0).\ntrue.",
		Run:     printStatistics,
	},
	{
		Head:    "garbage_collect",
		Doc:     "Frees the terms that are no longer in use. This also happens by itself.",
		Example: "?- garbage_collect.\ntrue.",
		Run:     func(c *engine.Call) bool { c.Collect(); return true },
	},
	{
		Head:    "garbage_collect_atoms",
		Doc:     "The same as garbage_collect/0, which also frees unused atoms.",
		Example: "?- garbage_collect_atoms.\ntrue.",
		Run:     func(c *engine.Call) bool { c.Collect(); return true },
	},
	{Head: "$start_meters(+Meters)", Run: startMeters},
	{Head: "$report_meters(+Meters)", Run: reportMeters},
}
