package engine

import (
	"math/rand"
	"slices"
	"testing"
)

func TestBucketTableAgreesWithAMap(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	table, model := newBucketTable(), map[Cell][]*Clause{}
	for step := range 200_000 {
		key := SmallInt(random.Intn(1 + step%3000))
		if !slices.Equal(table.get(key).clauses, model[key]) {
			t.Fatalf("step %d: wrong clauses for %d", step, key.SmallInt())
		}
		if model[key] != nil && random.Intn(2) == 0 {
			table.remove(key)
			delete(model, key)
			continue
		}
		c := new(Clause)
		if g := table.admit(key, c); g != nil {
			g.add(c, false)
		}
		model[key] = append(model[key], c)
	}
	if table.count != len(model) {
		t.Errorf("the table counts %d keys, and has %d", table.count, len(model))
	}
}
