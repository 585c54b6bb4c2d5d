package table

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
