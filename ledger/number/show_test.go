package number

import (
	"math"
	"testing"
)

var inf = math.Inf(1)

func chanceOf(t *testing.T, text string) Chance {
	t.Helper()
	reading, err := ParseChance(text)
	if err != nil {
		t.Fatal(err)
	}
	return reading.Chance
}

func TestShowChance(t *testing.T) {
	for _, c := range []struct{ typed, shown, frequency, notation string }{
		{"0", "0%", "0 of 100", "0%"},
		{"1", "100%", "100 of 100", "100%"},
		{"0.5", "50%", "50 of 100", "50%"},
		{"27.07%", "27%", "27 of 100", "27.07%"},
		{"2/3", "67%", "67 of 100", "2 in 3"},
		{"91.53%", "91.5%", "91.5 of 100", "91.53%"},
		{"99.9871%", "99.987%", "99.987 of 100", "99.9871%"},
		{"0.5%", "0.5%", "about 1 in 200", "0.5%"},
		{"0.1%", "0.1%", "about 1 in 1,000", "0.1%"},
		{"1 in 8,500", "1 in 8,500", "about 1 in 8,500", "1 in 8,500"},
		{"1 in 12,345", "1 in 12,000", "about 1 in 12,000", "1 in 12,345"},
		{"1 in 8.4 billion", "1 in 8.4 billion", "about 1 in 8.4 billion", "1 in 8,400,000,000"},
		{"1e-400", "1 in 1e400", "about 1 in 1e400", "1e-398%"},
		{"1e400:1", "all but 1 in 1e400", "all but 1 in 1e400", "1e400:1"},
		{"99.9999999999999999%", "all but 1 in 1e18", "all but 1 in 1e18", "99.9999999999999999%"},
		{"likely", "55–80%", "55 to 80 of 100", "55-80%"},
		{"16-17%", "16–17%", "16 to 17 of 100", "16-17%"},
		{"16.9-17.1%", "16–18%", "16 to 18 of 100", "16.9-17.1%"},
		{"49.9-50.1%", "49–51%", "49 to 51 of 100", "49.9-50.1%"},
		{"1/3 to 80%", "33–80%", "33 to 80 of 100", "1 in 3 to 80%"},
		{"under 1 in 8,500", "0 to 1 in 8,500", "0 to 1 in 8,500", "0% to 1 in 8,500"},
		{"1 in 12,345 to 5%", "1 in 13,000 to 5%", "1 in 13,000 to 5 of 100", "1 in 12,345 to 5%"},
		{"over 99.99%", "99.99–100%", "99.99 to 100 of 100", "99.99-100%"},
	} {
		chance := chanceOf(t, c.typed)
		got := [...]string{chance.String(), chance.Frequency(), chance.Notation()}
		if want := [...]string{c.shown, c.frequency, c.notation}; got != want {
			t.Errorf("%s: got %q, want %q", c.typed, got, want)
		}
	}
}

func TestShowRatio(t *testing.T) {
	for _, c := range []struct{ typed, shown, decibels, notation string }{
		{"1", "1×", "0 dB", "1"},
		{"1.02", "1.02×", "+0.1 dB", "1.02"},
		{"4", "4×", "+6 dB", "4"},
		{"1/4", "0.25×", "−6 dB", "0.25"},
		{"6.64", "6.6×", "+8.2 dB", "6.64"},
		{"123.6", "124×", "+20.9 dB", "123.6"},
		{"10^4", "10,000×", "+40 dB", "10,000"},
		{"1.234e44", "1.2e44×", "+440.9 dB", "1.234e44"},
		{"1e-400", "1e-400×", "−4,000 dB", "1e-400"},
		{"2.8-3.6", "2.8× to 3.6×", "+4.5 to +5.6 dB", "2.8-3.6"},
		{"1/6 - 7/3", "0.16× to 2.4×", "−7.8 to +3.7 dB", "1/6 - 7/3"},
	} {
		ratio, err := ParseRatio(c.typed)
		got := [...]string{ratio.String(), ratio.Decibels(), ratio.Notation()}
		if want := [...]string{c.shown, c.decibels, c.notation}; err != nil || got != want {
			t.Errorf("%s: got %q, %v, want %q", c.typed, got, err, want)
		}
	}
	if all := (Ratio{-inf, inf}); all.String() != "0× to ∞×" || all.Decibels() != "−∞ to +∞ dB" {
		t.Errorf("0 to ∞ shows as %s and %s", all, all.Decibels())
	}
}

func TestStrength(t *testing.T) {
	for ratio, want := range map[float64]string{
		1: "slight", 3: "slight", 3.2: "substantial", 10: "strong", 0.1: "strong", 31: "strong",
		32: "very strong", 100: "decisive", 0: "decisive", inf: "decisive",
	} {
		if got := Strength(math.Log(ratio)); got != want {
			t.Errorf("%v is %s, want %s", ratio, got, want)
		}
	}
}

func TestAmount(t *testing.T) {
	for x, want := range map[float64]string{
		0: "0", -3: "-3", 10: "10", 100: "100", 1500: "1,500", 2.5: "2.5", 1234567.891: "1,234,567.89",
		0.00123456: "0.00123", -0.5: "-0.5", 999.999: "1,000", 1e20: "1e20",
	} {
		if got := Amount(x); got != want {
			t.Errorf("Amount(%v) = %s, want %s", x, got, want)
		}
	}
}
