package ledger_test

import (
	"testing"

	"example.com/worksheet/ledger"
)

func TestDates(t *testing.T) {
	today, _ := ledger.ParseDate("2027-01-31")
	for text, want := range map[string]string{
		"2027-01-31": "2027-01-31", "2027-1-5": "2027-01-05", "2027/01/31": "2027-01-31", "2027-01-31T23:30:00-08:00": "2027-01-31",
		"31 Jan 2027": "2027-01-31", "31st of January, 2027": "2027-01-31", "Sunday, January 31, 2027": "2027-01-31", "Sept. 3 2027": "2027-09-03",
		"31-Jan-2027": "2027-01-31", "1/31/2027": "2027-01-31", "31/1/2027": "2027-01-31", "4/4/2027": "2027-04-04", "03.04.2027": "2027-04-03",
		"3 september 2027": "2027-09-03", "tomorrow": "2027-02-01", "in 2 weeks": "2027-02-14", "in a month": "2027-02-28", "In 3 Months": "2027-04-30", "next year": "2028-01-31",
		"03/04/2027": "", "03-04-2027": "", "1/2/27": "", "2027-02-30": "", "March 2027": "", "soon": "", "in -1 days": "",
	} {
		got := ""
		if day, err := ledger.ParseDateFrom(text, today); err == nil {
			got = day.String()
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
