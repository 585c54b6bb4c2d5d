package ledger

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"

	"example.com/worksheet/ledger/number"
)

// Date is a day of the calendar, with no time or zone. The zero Date is no date.
type Date struct{ midnight time.Time }

// DateOf returns the day on which t falls in its own zone.
func DateOf(t time.Time) Date {
	return Date{time.Date(t.Year(), t.Month(), t.Day(), 0, 0, 0, 0, time.UTC)}
}

// IsZero reports whether d is no date.
func (d Date) IsZero() bool { return d.midnight.IsZero() }

// Before reports whether d is an earlier day than other.
func (d Date) Before(other Date) bool { return d.midnight.Before(other.midnight) }

// String returns the ISO form, such as 2027-01-31.
func (d Date) String() string { return d.midnight.Format(time.DateOnly) }

// Long returns the form for a sentence, such as 31 January 2027.
func (d Date) Long() string { return d.midnight.Format("2 January 2006") }

var dateLayouts = []string{
	time.DateOnly, time.RFC3339, time.DateTime, "2006-01-02T15:04:05", "2006-01-02 15:04", "2006-01-02 15:04:05Z07:00",
	"2006-1-2", "2006/1/2", "2006.1.2", "2.1.2006", "2. 1. 2006", "20060102",
	"2 Jan 2006", "2 January 2006", "Jan 2 2006", "January 2 2006", "2-Jan-2006", "2. January 2006", "2006 Jan 2",
}

var ornaments = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?|(\d)(?:st|nd|rd|th)\b(?: of)?|(sep)t\b\.?|([a-z])\.|,`)
})

// ParseDate reads a date in any spelling that has only one reading. Its error is a *number.Error.
func ParseDate(text string) (Date, error) {
	t, err := parseTime(text)
	return DateOf(t), err
}

func parseTime(text string) (time.Time, error) {
	for _, layout := range dateLayouts[:2] {
		if t, err := time.Parse(layout, text); err == nil {
			return t, nil
		}
	}
	plain := strings.Join(strings.Fields(ornaments().ReplaceAllString(text, "$1$2$3 ")), " ")
	for _, layout := range dateLayouts {
		if t, err := time.Parse(layout, plain); err == nil {
			return t, nil
		}
	}
	plain = strings.ReplaceAll(plain, "-", "/")
	dayFirst, dayErr := time.Parse("2/1/2006", plain)
	monthFirst, monthErr := time.Parse("1/2/2006", plain)
	switch {
	case dayErr != nil && monthErr != nil:
		return time.Time{}, &number.Error{Cause: Quote(text) + " is not a date", Hint: "give the year, month and day, such as 2027-01-31"}
	case dayErr != nil:
		return monthFirst, nil
	case monthErr != nil || dayFirst.Equal(monthFirst):
		return dayFirst, nil
	}
	a, b := DateOf(dayFirst), DateOf(monthFirst)
	return time.Time{}, &number.Error{
		Cause: fmt.Sprintf("%s could be %s or %s", text, a.Long(), b.Long()),
		Hint:  fmt.Sprintf("write %s or %s", a, b),
	}
}

// ParseDateFrom is [ParseDate] that also takes "tomorrow", "next week" and "in 3 months".
func ParseDateFrom(text string, today Date) (Date, error) {
	fields := strings.Fields(strings.TrimPrefix(strings.ToLower(strings.TrimSpace(text)), "in "))
	if len(fields) == 1 && fields[0] == "tomorrow" {
		fields = []string{"1", "day"}
	}
	if len(fields) != 2 {
		return ParseDate(text)
	}
	spelled := map[string]int{"a": 1, "next": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "ten": 10}
	count, err := strconv.Atoi(fields[0])
	if err != nil {
		count = spelled[fields[0]]
	}
	if 0 < count && count < 1000 {
		switch strings.TrimSuffix(fields[1], "s") {
		case "day":
			return Date{today.midnight.AddDate(0, 0, count)}, nil
		case "week":
			return Date{today.midnight.AddDate(0, 0, 7*count)}, nil
		case "month":
			return today.addMonths(count), nil
		case "year":
			return today.addMonths(12 * count), nil
		}
	}
	return ParseDate(text)
}

// addMonths stops at the end of a shorter month, where AddDate would spill into the next.
func (d Date) addMonths(months int) Date {
	later := d.midnight.AddDate(0, months, 0)
	if later.Day() != d.midnight.Day() {
		later = later.AddDate(0, 0, -later.Day())
	}
	return Date{later}
}
