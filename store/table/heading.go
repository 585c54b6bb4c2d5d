package table

import (
	"strings"

	"golang.org/x/text/width"
)

// role is what a column holds, in the words of the note that says so.
type role string

const (
	roleUnknown   role = ""
	roleText      role = "the evidence"
	roleMaybeText role = "a description"
	roleFor       role = "evidence for"
	roleAgainst   role = "evidence against"
	roleChance    role = "a chance"
	roleRatio     role = "the ratio"
	roleEnd       role = "one end of a range"
	rolePrior     role = "the prior (its first value; later ones are running totals)"
	rolePosterior role = "a running total, not counted"
	roleDerived   role = "worked out from the others, not counted"
	roleIndex     role = "a row number, skipped"
	roleID        role = "the id"
	roleKind      role = "the kind of row"
	roleSide      role = "the side"
	roleSource    role = "the source"
	roleDate      role = "the date"
	roleReply     role = "a reply"
	roleWhy       role = "the reason for the numbers"
	roleNotes     role = "notes"
	roleTally     role = "the tally"
	roleTries     role = "the number of tries"
	roleObserved  role = "whether it was found"
	roleDoubt     role = "the doubt"
	roleHowSure   role = "how sure a glimpse leaves you"
	roleTuned     role = "a count of parameters"
	roleSample    role = "the sample size"
	roleParked    role = "whether it is parked"
	roleInclude   role = "whether it counts"
	roleSetAside  role = "whether it is set aside"
	roleAsideWhy  role = "why it is set aside"
	roleGroup     role = "the group"
	rolePlace     role = "the place in the group"
	roleRelation  role = "how the group is related"
)

var roles = lexicon(map[role]string{
	roleText: "evidence, evidence item, evidence items, evidence description, evidence name, piece of evidence, pieces of evidence, piece, e, " +
		"observation, observations, clue, clues, fact, facts, finding, findings, argument, arguments, consideration, datum, evidenz, indiz, beleg",
	roleMaybeText: "description, item, text, name, data, event, factor, signal, symptom, test, what, what happened, label, point, summary",
	roleRatio: "lr, lrs, likelihood ratio, likelihood ratios, likelihoodratio, bayes factor, bayes factors, bayesfactor, bayes s factor, bf, bf10, bf 10, " +
		"ratio, odds ratio, multiplier, odds multiplier, update factor, evidence ratio, relative likelihood, bayes ratio, bayes faktor",
	rolePosterior: "posterior, posteriors, p h e, post, running, cumulative, updated, new, after, final, total, so far, credence",
	roleDerived:   "odds, product, joint, p e, marginal, prior likelihood, prior x likelihood, unnormalised, unnormalized, numerator",
	roleIndex:     "#, no, nr, num, number, step, row, index, order, unnamed 0",
	roleID:        "id",
	roleKind:      "kind, type, row type",
	roleSide:      "side, direction, for against, for or against, pro con, stance, supports, favours, favors",
	roleSource:    "source, sources, reference, references, ref, citation, link, url, quelle",
	roleDate:      "date, when",
	roleReply:     "reply, replies, counter, counters, counterargument, counter argument, counterarguments, rebuttal, objection, response",
	roleWhy:       "why, reason, reasons, reasoning, rationale, justification, explanation",
	roleNotes:     "notes, note, comment, comments, remark, remarks",
	roleTally:     "tally",
	roleTries:     "tries",
	roleObserved:  "observed, seen, found, present",
	roleDoubt:     "doubt",
	roleHowSure:   "how sure",
	roleTuned:     "parameters if true, parameters if false",
	roleSample:    "sample size",
	roleParked:    "parked",
	roleInclude:   "include, included, use, used, counted, active, enabled",
	roleSetAside:  "set aside, exclude, excluded, ignore, ignored, skip",
	roleAsideWhy:  "set aside because",
	roleGroup:     "group",
	rolePlace:     "place in group",
	roleRelation:  "relation",
})

// unit is the scale that a heading gives its numbers, as a note would name it.
type unit string

const (
	percent  unit = "per cent"
	times    unit = "times"
	decibels unit = "decibels"
	bits     unit = "bits"
	log10    unit = "powers of 10"
	logE     unit = "powers of e"
	someLog  unit = "logarithms"
)

// end says which part of a range a column holds.
type end uint8

const (
	whole end = iota
	lowEnd
	highEnd
)

var (
	units = lexicon(map[unit]string{
		percent: "%, percent, per cent, pct, percentage", times: "x, ×, times", someLog: "log, logit",
		decibels: "db, decibel, decibels, deciban, decibans", bits: "bit, bits, log2", log10: "log10, bans", logE: "ln, nats",
	})
	ends = lexicon(map[end]string{
		lowEnd:  "low, lo, lower, lowest, min, minimum, worst, pessimistic, from, a fortiori",
		highEnd: "high, hi, upper, higher, highest, max, maximum, best, optimistic, to, a judicantiori",
		whole:   "best guess, best estimate, mid, middle, central, point, estimate, median, mean, value",
	})
)

const qualifiers = `(%|×|x|times|per ?cent(?:age)?|pct|db|deci(?:bel|ban)s?|bans|bits?|nats|log(?:2|10|it)?|ln|best guess|best estimate|` +
	`low(?:er|est)?|lo|min(?:imum)?|worst|pessimistic|from|high(?:er|est)?|hi|upper|max(?:imum)?|best|optimistic|to|` +
	`a fortiori|a judicantiori|mid(?:dle)?|central|point|estimate|median|mean|value)(?:[ -](?:case|end|bound|limit|estimate))?`

var (
	trailingQualifier = pattern(`(?i)(?:^|[\s,;:(\[–-]+)(?:(?:in|as) )?` + qualifiers + `\.?[)\]]?$`)
	leadingQualifier  = pattern(`(?i)^` + qualifiers + `(?:[\s,:–-]+|\((.*)\)$)`)
	conditional       = pattern(`(?i)\b(?:p|pr|prob|probability|l|likelihood) ?[(\[]([^|()]*)(?:\|| given )((?:[^()\[\]]|\([^()]*\))*)[)\]]`)
	supposition       = pattern(`(?i)^(?:(?:p|pr|prob|probability|chances?|likelihood|how|likely|expected|of|the|this|e|evidence|seeing|it|is)\W+)*` +
		`(?:(?:if|given|under|assuming|wenn)\b\W*?|e ?\| ?)([\pL\pN¬~!-].*?)[?:]?$|^(?:(?:likelihood|l) ?\(|likelihood(?: of| for)? )(.+?)\)?$`)
	numberedHypothesis = pattern(`(?i)^(?:[¬~!]|not[ -])?(?:h ?\d*|hypothesis \w{1,2}|true|false|otherwise)$`)
	evidenceSymbol     = pattern(`(?i)^[¬~]?(?:e|evidence|data|obs\w*)(?:[ ,.&…]*\w?\d*)*$`)
	againstFirst       = pattern(`(?i)^(?:against|false|not|¬|~|h0|inverse|1/)|log|cumul|running`)
	latex              = pattern(`\\(?:text|mathrm|mathit|operatorname|left|right|,|;|!)|[${}]`)
)

// heading is what a header cell says of its column.
type heading struct {
	role role
	unit unit
	end  end
	// supposes is what a chance is conditional on, and of what it is the chance.
	supposes, of string
	// inverse marks a ratio against the belief, and directed one that says which way it points.
	inverse, directed bool
	// literal means that supposes is a name, in which "not" is just a word.
	literal bool
}

func (h heading) isEstimate() bool { return h.role == roleChance || h.role == roleRatio }

// plainHeading spells maths and wide characters the ordinary way.
func plainHeading(text string) string {
	for _, swap := range [...][2]string{
		{`\mid`, "|"}, {`\vert`, "|"}, {`\|`, "|"}, {"∣", "|"}, {"│", "|"}, {`\neg`, "¬"}, {`\lnot`, "¬"}, {`\sim`, "¬"}, {`\bar`, "¬"},
		{`\overline`, "¬"}, {"∼", "¬"}, {"₀", "0"}, {"₁", "1"}, {"₂", "2"}, {"_", " "}, {"%", " %"}, {"**", ""},
	} {
		text = strings.ReplaceAll(text, swap[0], swap[1])
	}
	return strings.Join(strings.Fields(width.Fold.String(latex().ReplaceAllString(text, ""))), " ")
}

var camelCase = pattern(`([a-z])([A-Z][a-z])`)

func readHeading(text string) heading {
	if text == "" || len(text) > longestLabel {
		return heading{}
	}
	text = plainHeading(unwrapped(text))
	if !strings.Contains(text, " ") && !strings.Contains(text, "|") {
		text = camelCase().ReplaceAllString(text, "$1 $2")
	}
	h := heading{role: roles()[phraseOf(text)]}
	if h.role != roleUnknown && !strings.Contains(text, "|") {
		return h
	}
	text, qualified := h.takeQualifiers(text)
	if h.role = h.readFormula(text); h.role == roleUnknown {
		h.role = h.readWords(text, qualified)
	}
	return h
}

// takeQualifiers takes units and ends of a range off either edge of a heading.
func (h *heading) takeQualifiers(text string) (rest string, found bool) {
	for range 4 {
		var word string
		if m := trailingQualifier().FindStringSubmatchIndex(text); m != nil && !strings.HasSuffix(text[:m[0]], "|") && balanced(text[:m[0]], text[m[0]:]) {
			word, text = text[m[2]:m[3]], text[:m[0]]
		} else if m := leadingQualifier().FindStringSubmatch(text); m != nil {
			word, text = m[1], m[2]+text[len(m[0]):]
		} else {
			break
		}
		if u, ok := units()[strings.ToLower(word)]; !ok {
			h.end = max(h.end, ends()[strings.ToLower(word)])
		} else if u != someLog || h.unit == "" {
			h.unit = u
		}
		found = true
	}
	return text, found
}

// balanced reports whether a qualifier stands outside the brackets of P(E|…).
func balanced(before, qualifier string) bool {
	return !strings.Contains(before, "|") || !strings.HasSuffix(qualifier, ")") || strings.Count(before, "(") == strings.Count(before, ")") ||
		strings.LastIndex(before, "(") > strings.LastIndex(before, "|")
}

// readFormula reads a heading with P(…|…) in it.
func (h *heading) readFormula(text string) role {
	found := conditional().FindAllStringSubmatch(text, -1)
	if found == nil {
		return roleUnknown
	}
	rest := conditional().ReplaceAllString(text, "")
	h.of, h.supposes = trim(found[0][1]), trim(found[0][2])
	ofEvidence := evidenceSymbol().MatchString(h.of)
	switch {
	case !ofEvidence && (evidenceSymbol().MatchString(h.supposes) || numberedHypothesis().MatchString(h.of)):
		return rolePosterior
	case len(found) == 2 && strings.ContainsAny(rest, "/÷:") && !strings.Contains(strings.ToLower(rest), "p("):
		h.inverse, h.directed = claimOf(h.supposes).negated, true
		return roleRatio
	case len(found) > 1 || strings.ContainsAny(rest, "×*·/") || strings.Contains(strings.ToLower(rest), "p(") ||
		strings.HasPrefix(rest, "1") || claimOf(h.of).negated && ofEvidence:
		return roleDerived
	}
	return roleChance
}

var (
	strengths = wordSet("weight, weight of evidence, evidence, evidence weight, strength, evidence strength, score, update, odds, odds update")
	totalling = wordSet("posterior, probability, prob, p, odds, total, lr, ratio, bayes, factor, likelihood, product, belief, estimate, credence, so, far, log, db, weight, evidence")
)

func (h *heading) readWords(text string, qualified bool) role {
	phrase := phraseOf(text)
	logarithmic := h.unit != "" && h.unit != percent && h.unit != times
	switch known := roles()[strings.TrimRight(phrase, " 0123456789")]; {
	case phrase == "" && logarithmic, strengths()[phrase] && (logarithmic || h.unit == times):
		return roleRatio
	case phrase == "" && qualified:
		return roleEnd
	case phrase == "ratio for the belief":
		h.directed = true
		return roleRatio
	case phrase == "bf01" || phrase == "bf 01":
		h.inverse, h.directed = true, true
		return roleRatio
	case known == roleReply:
		return known
	case roles()[phrase] != roleUnknown:
		return roles()[phrase]
	case numberedHypothesis().MatchString(text):
		h.supposes = text
		return roleChance
	}
	if _, ok := priorLabel(text); ok {
		return rolePrior
	}
	if isTotalHeading(wordsOf(text)) {
		return rolePosterior
	}
	if m := aside().FindStringSubmatch(text); m != nil && !againstFirst().MatchString(m[1]) {
		if known := roles()[phraseOf(strings.Replace(text, m[0], "", 1))]; known != roleUnknown {
			return known
		}
	}
	if m := supposition().FindStringSubmatch(text); m != nil && !strings.HasPrefix(phrase, "likelihood ratio") {
		if h.supposes = m[1] + m[2]; !strings.Contains(h.supposes, "(") {
			h.supposes = strings.TrimSuffix(h.supposes, ")")
		}
		return roleChance
	}
	return roleUnknown
}

// isTotalHeading takes "Running posterior", "Odds after" and the like.
func isTotalHeading(words []string) bool {
	running := false
	for _, word := range words {
		if roles()[word] == rolePosterior {
			running = true
		} else if !totalling()[word] {
			return words[0] == "posterior"
		}
	}
	return running
}
