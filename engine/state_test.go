package engine

import (
	"testing"
	"unsafe"

	"gprolog/engine/ops"
)

func TestOpsKnowsTheState(t *testing.T) {
	var s state
	if ops.State+unsafe.Offsetof(s.cutBarrier) != ops.CutBarrierAt || ops.State+unsafe.Offsetof(s.site) != ops.SiteAt {
		t.Error("the fields of state are not where package ops has them")
	}
	if Nil != ops.Nil || FunctorCons != ops.ConsFunctor || FunctorQualified != ops.QualifiedFunctor {
		t.Error("the first atoms are not those that package ops knows")
	}
}
