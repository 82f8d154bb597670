package engine

import (
	"math/rand/v2"
	"testing"
)

func TestBucketTableAgreesWithMap(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	keys := make([]Cell, 500)
	for i := range keys {
		keys[i] = Cell(random.Uint64()) | 1
	}
	table, model := newBucketTable(), map[Cell]*group{}
	for step := range 50000 {
		key := keys[random.IntN(len(keys))]
		if table.get(key) != model[key] {
			t.Fatalf("step %d: the table has the wrong clauses for key %d", step, key)
		}
		if model[key] == nil {
			model[key] = new(group)
			table.insert(key, model[key])
		} else {
			delete(model, key)
			table.remove(key)
		}
	}
}
