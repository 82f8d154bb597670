package gprolog_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"strings"
	"testing/fstest"
	"time"

	"gprolog"
)

func Example() {
	m, err := gprolog.New(gprolog.Config{})
	if err != nil {
		log.Fatal(err)
	}
	defer m.Close()
	ctx := context.Background()
	if err := m.Consult(ctx, "family", strings.NewReader("parent(tom, bob). parent(tom, liz).")); err != nil {
		log.Fatal(err)
	}
	for answer, err := range m.Query(ctx, "parent(Parent, Child)", gprolog.Bindings{"Parent": "tom"}) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(answer["Child"])
	}
	// Output:
	// bob
	// liz
}

func ExampleBindings_Scan() {
	m, _ := gprolog.New(gprolog.Config{})
	defer m.Close()
	given := gprolog.Bindings{"Marks": []int{70, 55, 90}}
	for answer, err := range m.Query(context.Background(), "msort(Marks, Sorted), last(Sorted, Best)", given) {
		if err != nil {
			log.Fatal(err)
		}
		var result struct {
			Sorted []int
			Best   int
		}
		fmt.Println(answer.Scan(&result), result.Sorted, result.Best)
	}
	// Output: <nil> [55 70 90] 90
}

func ExampleMachine_ConsultFS() {
	files := fstest.MapFS{
		"game/rules.pl": {Data: []byte(":- include(facts).\nwins(X) :- beats(X, rock).")},
		"game/facts.pl": {Data: []byte("beats(paper, rock).")},
	}
	m, _ := gprolog.New(gprolog.Config{})
	defer m.Close()
	fmt.Println(m.ConsultFS(context.Background(), files, "game/rules.pl"))
	for answer, err := range m.Query(context.Background(), "wins(X)", nil) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(answer["X"])
	}
	// Output:
	// <nil>
	// paper
}

func ExampleMachine_Register() {
	m, _ := gprolog.New(gprolog.Config{})
	defer m.Close()
	_ = m.Register("word", 2, func(_ context.Context, args []any) (answers [][]any, err error) {
		sentence, ok := args[0].(string)
		if !ok {
			return nil, errors.New("word/2 needs an atom")
		}
		for word := range strings.FieldsSeq(sentence) {
			answers = append(answers, []any{nil, word})
		}
		return answers, nil
	})
	for answer, err := range m.Query(context.Background(), "findall(_W, word('to be', _W), Words)", nil) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(answer["Words"])
	}
	// Output: [to be]
}

func ExampleError() {
	m, _ := gprolog.New(gprolog.Config{})
	defer m.Close()
	_ = m.Consult(context.Background(), "mean.pl", strings.NewReader("mean(Sum, N, Mean) :- Mean is Sum / N."))
	for _, err := range m.Query(context.Background(), "mean(10, 0, Mean)", nil) {
		var problem *gprolog.Error
		if errors.As(err, &problem) {
			fmt.Println(problem.Code, problem)
		}
	}
	// Output: no-value mean.pl:1:31: division by zero
}

func ExampleMachine_Query_timeout() {
	m, _ := gprolog.New(gprolog.Config{})
	defer m.Close()
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Millisecond)
	defer cancel()
	for _, err := range m.Query(ctx, "repeat, catch(fail, _, true)", nil) {
		fmt.Println(err)
	}
	// Output: context deadline exceeded
}
