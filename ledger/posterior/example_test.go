package posterior_test

import (
	"fmt"

	"example.com/worksheet/ledger/posterior"
	"example.com/worksheet/store"
)

func ExampleEvaluate() {
	doc, err := store.Parse("test.yaml", []byte(`
belief: I have the disease
prior: 1%
evidence:
  - {text: The test was positive, if_true: 99%, if_false: 1%}
`))
	if err != nil {
		panic(err)
	}
	r := posterior.Evaluate(doc.Sheet, doc.Sheet.Owner())
	fmt.Println(r.Terms[0].Weight, r.Belief().Exact, r.Belief().Verdict)
	// Output: 99× 50% open
}
