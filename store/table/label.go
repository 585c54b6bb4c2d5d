package table

import (
	"slices"
	"strings"
)

// scale is what a prior's label says its number is.
type scale struct {
	odds, chance bool
	unit         unit
	// negated marks a label that may speak of the opposite: "Prior odds against".
	negated bool
	end     end
	// more means that the label has words of its own, worth keeping.
	more bool
}

var (
	priorStarts = wordSet("prior, priors, p, pr, a, apriori, my, our, the, base, starting, initial, pre, pretest, log, start, baseline")
	priorWords  = wordSet("prior, priors, priori, apriori, a, my, our, the, base, rate, starting, initial, pre, test, pretest, log, start, baseline, " +
		"odds, ratio, probability, probabilities, prob, chance, belief, credence, estimate, point, range, value, p, h, b, is, was, %, db, " +
		"low, lower, min, worst, high, upper, max, best, case, bound, end, guess")
	priorPhrase = pattern(`\b(?:priors?|(?:a ?)?priori|base rate|pre ?test (?:odds|prob)\w*|` +
		`(?:start|starting|initial|baseline) (?:odds|prob\w*|chance|belief|credence|estimate|point))\b|^pr? [hb]$`)
	connectives = wordSet("that, for, of, on, in, from, based, against")
	negations   = pattern(`(?i)\b(?:against|not|false)\b|[¬~]\s*\pL`)
)

// priorLabel tells "Prior odds (from the survey)" from evidence such as "Prior convictions".
func priorLabel(text string) (s scale, ok bool) {
	if len(text) > longestLabel || !priorStarts()[firstWord(text)] {
		return s, false
	}
	core := text
	for _, mark := range [...]string{":", " - ", " – ", " — "} {
		core, _, _ = strings.Cut(core, mark)
	}
	words := wordsOf(core)
	if len(words) == 0 || strings.Contains(core, "|") {
		return s, false
	}
	if strings.ContainsAny(core, "([") && (len(words) > 2 || words[0] != "p" && words[0] != "pr") {
		words = wordsOf(aside().ReplaceAllString(core, ""))
	}
	other := slices.IndexFunc(words, func(word string) bool { return !priorWords()[word] && word != "pr" })
	if other >= 0 && (!connectives()[words[other]] || !slices.Contains(words[:other], "prior")) || !priorPhrase().MatchString(strings.Join(words, " ")) {
		return s, false
	}
	s.negated = negations().MatchString(text) && !strings.Contains(text, ":")
	for _, word := range wordsOf(text) {
		switch u := units()[word]; {
		case word == "odds" || word == "ratio":
			s.odds = true
		case word == "chance" || word == "rate" || word == "p" || word == "pr" || strings.HasPrefix(word, "prob"):
			s.chance = true
		case u != "" && u != times && (u != someLog || s.unit == ""):
			s.unit = u
		case ends()[word] != whole && priorWords()[word] && !strings.Contains(text, "guess") && !strings.Contains(text, "best estimate"):
			s.end = ends()[word]
		case !priorWords()[word]:
			s.more = true
		}
	}
	if s.more {
		s.end = whole
	}
	s.odds = s.odds || s.unit != "" && s.unit != percent
	s.chance = !s.odds && (s.chance || s.unit == percent)
	return s, true
}

var (
	totalStarts = wordSet("total, totals, subtotal, sub, grand, sum, product, overall, combined, cumulative, running, net, final, posterior, " +
		"posteriors, result, conclusion, updated, all, together, bayes, likelihood, lr, post, summe, gesamt, totaal")
	summing    = wordSet("total, sum, overall, combined, cumulative, posterior, final")
	statistics = wordSet("odds, probability, likelihood, lr, bayes, bf")
	totalWords = wordSet("odds, probability, probabilities, prob, chance, likelihoods, ratio, ratios, lrs, factor, factors, bf, weight, evidence, " +
		"of, the, for, against, belief, credence, estimate, test, so, far, log, in, db, bits, %, p, h, e, b, update, multiplier, score, answer, above")
)

// totalLabel tells "Combined likelihood ratio" from evidence such as "Total sleep fell".
func totalLabel(text string) bool {
	first := firstWord(text)
	if workingStarts()[first] && namesWorking(text) {
		return true
	}
	if len(text) > longestLabel || !totalStarts()[first] {
		return (first == "p" || first == "pr") && readHeading(text).role == rolePosterior
	}
	words := wordsOf(aside().ReplaceAllString(text, ""))
	other := slices.IndexFunc(words, func(word string) bool { return !totalStarts()[word] && !totalWords()[word] })
	if other < 0 {
		return len(words) > 1 || !slices.Contains([]string{"likelihood", "post", "running", "sub", "net"}, first)
	}
	// "Overall likelihood ratio for coffee" names a statistic, and then says what of.
	return first == "subtotal" || first == "posterior" && connectives()[words[other]] ||
		summing()[first] && slices.ContainsFunc(words[:other], func(word string) bool { return statistics()[word] })
}

var (
	workingStarts = wordSet("joint, normalised, normalized, unnormalised, unnormalized, un, numerator, odds, new, prior, marginal")
	workingNames  = wordSet("joint, normalised, normalized, unnormalised, unnormalized, numerator, odds, posterior, probability, likelihood, likelihoods")
	workingWords  = wordSet("x, times, after, now")
)

// namesWorking tells a textbook's rows, such as "Prior × likelihood" and "New odds", from evidence such as "Joint pain".
func namesWorking(text string) bool {
	words := strings.Fields(phraseOf(text))
	return slices.ContainsFunc(words, func(word string) bool { return workingNames()[word] }) && !slices.ContainsFunc(words, func(word string) bool {
		return !workingStarts()[word] && !workingNames()[word] && !workingWords()[word] && !totalWords()[word]
	})
}

var footnote = pattern(`(?i)^(?:(?:foot)?notes?|sources?|n\.?b\.?|key|legend)\s*:|^[#*†‡]+ |^(?:generated|exported|printed|last updated)\b`)

// claim is a hypothesis as a heading names it.
type claim struct {
	// base is in lower case, without any negation. It is empty for "H", "the belief" or "true".
	base    string
	negated bool
}

var (
	background    = pattern(`(?i)\s*(?:[.,&∧]| and )\s*(?:[bk]|e[\d<].*|background)$`)
	negation      = pattern(`(?i)^(?:[¬~!−-]\s*|(?:not|no|non)[ -]|not([hb])$)|(?:'|′|’|ᶜ|\^c|\x{304}|\x{305}|(?:^| )(?:is |it's )?(?:false|not true|untrue|wrong|not|falsch))$`)
	affirmation   = pattern(`(?i)(?:^| )(?:is |it's )?(?:true|right|wahr)$`)
	genericClaims = wordSet("h, hypothesis, the hypothesis, my hypothesis, belief, the belief, my belief, claim, the claim, it, so, i am, i'm")
)

func claimOf(name string) claim {
	name = strings.ToLower(background().ReplaceAllString(name, ""))
	if name == "otherwise" {
		return claim{negated: true}
	}
	base := negation().ReplaceAllString(name, "$1")
	c := claim{negated: base != name}
	if c.base = trim(affirmation().ReplaceAllString(base, "")); genericClaims()[c.base] {
		c.base = ""
	}
	return c
}
