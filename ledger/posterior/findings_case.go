package posterior

import (
	"fmt"
	"strings"

	"example.com/worksheet/ledger"
)

// These findings are about how the case was gathered.

// oneSidedFinding goes by where each piece was filed or, for one that was not,
// by the way it points. A piece with neither gets the benefit of the doubt.
func (r *Result) oneSidedFinding() *ledger.Problem {
	pro, con, unsure := 0, 0, 0
	for _, place := range r.Places {
		switch side, centre := place.Piece.Side, place.Weight.LnCentre(); {
		case place.Status == SetAside:
		case side == ledger.For, side == "" && centre > hair:
			pro++
		case side.Opposes(), centre < -hair:
			con++
		case place.Status == Unweighed:
			unsure++
		}
	}
	thick, thin := "for", "against"
	hint := "ask what you would expect to have seen and haven't, and about the times it didn't happen; or ask someone who disagrees"
	if con > pro {
		thick, thin = thin, thick
		hint = "look for the best case that someone who believes it would make"
	}
	most, fewest := max(pro, con), min(pro, con)+unsure
	if most <= 3*fewest {
		return nil
	}
	few := "none"
	if min(pro, con) > 0 {
		few = fmt.Sprint("only ", min(pro, con))
	}
	return finding(CodeOneSided, nil, fmt.Sprintf("the case has %s %s the belief and %s %s it", counted(most, "piece"), thick, few, thin), hint)
}

func (r *Result) replyFinding() *ledger.Problem {
	var first *ledger.Entry
	count := 0
	for _, p := range r.Sheet.Evidence {
		if !p.SetAside && !p.Replied {
			if count++; first == nil {
				first = &p.Entry
			}
		}
	}
	if first == nil {
		return nil
	}
	return finding(CodeNoReply, first, "no reply was sought to "+ledger.Quote(nameOf(first))+andMore(count-1, "other piece"),
		"ask what else could explain it, and note the reply, or that you looked and found none (counter: [] in the file)")
}

// sourceFinding reports pieces with one source that are not all in one group.
func (r *Result) sourceFinding() *ledger.Problem {
	type source struct {
		first, apart *ledger.Piece
		pieces       int
	}
	var sources []source
	index := map[string]int{}
	for _, p := range r.Sheet.Evidence {
		if p.SetAside || p.Source == "" {
			continue
		}
		key := strings.ToLower(strings.TrimSpace(p.Source))
		at, seen := index[key]
		if !seen {
			index[key] = len(sources)
			sources = append(sources, source{first: p, pieces: 1})
			continue
		}
		s := &sources[at]
		if s.pieces++; s.apart == nil && (p.Group == nil || p.Group != s.first.Group) {
			s.apart = p
		}
	}
	var worst source
	count := 0
	for _, s := range sources {
		if s.apart != nil {
			if count++; s.pieces > worst.pieces {
				worst = s
			}
		}
	}
	if count == 0 {
		return nil
	}
	message := fmt.Sprintf("%d pieces come from %s but are not grouped together, so one fact may be counted more than once%s",
		worst.pieces, ledger.Quote(worst.first.Source), likewise(count-1, "source"))
	return finding(CodeSharedSource, &worst.apart.Entry, message,
		"mark them as related and weigh them as one, or as independent if they only look related")
}
