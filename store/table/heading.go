package table

import (
	"strings"

	"golang.org/x/text/width"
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
	if symbol, name, _ := strings.Cut(text, ": "); name != "" && numberedHypothesis().MatchString(symbol) {
		if h.supposes = name; claimOf(symbol).base == "" {
			h.supposes = symbol
		}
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
