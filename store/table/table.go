// Package table reads the tables that people keep (CSV, TSV, XLSX, Markdown and
// bayescalc's .bayes.md) as worksheets.
//
// Begin with [Import]. Each format is first read into a grid of rows. The grid is
// split into tables and the lines around them, each header becomes a layout, and
// the rows become a [ledger.Node] tree whose positions are rows and columns.
// [ledger.Read] then judges that tree as it would any other.
package table

import (
	"cmp"
	"errors"
	"io"
	"path/filepath"
	"strings"

	"example.com/worksheet/ledger"
	"example.com/worksheet/ledger/posterior"
	"example.com/worksheet/store"
)

// Options override what the table says. Both may be empty.
type Options struct {
	Belief string
	// Prior is a chance, "unknown" or "equal".
	Prior string
}

// Imported is a table as a worksheet.
type Imported struct {
	// YAML is the text of a new file, and Sheet what it says. Sheet's positions are the table's.
	YAML  []byte
	Sheet *ledger.Worksheet
	// Notes say how each column was read, what was skipped and which stated
	// totals disagree. Each is one printable line, and they are few.
	Notes []string
}

// importer gathers a worksheet from a grid.
type importer struct {
	*grid
	habits
	opt    Options
	faults []fault

	// given has the values of the lines around the tables, and remarks the other lines.
	given   map[ledger.Key]cell
	remarks []remark
	tables  []*layout

	hypotheses []hypothesis
	// reordered means that the belief is not the table's first hypothesis.
	reordered bool

	priors      []statedPrior
	priorLabels []cell
	wideLines   []row
	reasons     []string

	pieces     []*piece
	ids        names
	tableOf    map[string]*layout
	groups     []*group
	groupByKey map[string]*group

	sums        sums
	totals      []statedTotal
	lastRunning cell
	lastColumn  *column

	// These are the places that notes will name.
	totalRows, misquoted, undated, struck, pointed []ledger.Position
}

// Import reads the table in r. The name is for messages, and may be "-": the
// format is told from the content. The error's text is printable, and gives the
// row, column, cause and hint of every fault.
func Import(name string, r io.Reader, opt Options) (*Imported, error) {
	opt.Belief = trim(opt.Belief)
	im := &importer{
		grid: &grid{}, opt: opt, given: map[ledger.Key]cell{},
		ids: names{}, tableOf: map[string]*layout{}, groupByKey: map[string]*group{},
	}
	if f := im.read(name, r); f != nil {
		return nil, im.refusal(name, []fault{*f})
	}
	if !im.readTables() {
		return nil, im.refusal(name, im.faults)
	}
	tree := im.tree(name)
	sheet, problems := ledger.Read(tree)
	if sheet != nil && im.faults == nil {
		problems = posterior.Check(sheet)
	}
	if im.adopt(problems); im.faults != nil {
		return nil, im.refusal(name, im.faults)
	}
	yaml, err := store.Render(tree)
	if problems, ok := errors.AsType[ledger.Problems](err); ok {
		im.adopt(problems)
		return nil, im.refusal(name, im.faults)
	} else if err != nil {
		return nil, err
	}
	return &Imported{YAML: yaml, Sheet: sheet, Notes: im.account(sheet)}, nil
}

var onLine = pattern(`\bon line (\d)`)

// adopt takes the ledger's errors as faults.
func (im *importer) adopt(problems ledger.Problems) {
	for _, p := range problems {
		if p.Severity == ledger.Error {
			im.fail(p.At, onLine().ReplaceAllString(p.Message, "in row $1"), p.Hint)
		}
	}
}

// readTables reads every row, and reports whether there is enough to judge as a worksheet.
func (im *importer) readTables() bool {
	sections, lines := split(im.rows)
	if lines = im.readLines(lines); sections == nil {
		im.readList(lines)
		lines = nil
	}
	for _, r := range lines {
		im.keep(r)
	}
	if len(sections) > maxTables {
		im.faults = append(im.faults, *pastLimit(sections[maxTables].header.cells[0].at, maxTables, "headers"))
		return false
	}
	known := len(im.faults)
	for _, s := range sections {
		hypotheses := im.grid.hypotheses
		if s.header.fields == 1 {
			im.rejoin(s.rows)
		}
		if isTransposed(s.header) {
			s, hypotheses, lines = s.transposed()
			for _, r := range lines {
				im.keep(r)
			}
			im.note("the table has a row for each hypothesis, so each column after the prior is a piece of evidence")
		}
		im.tables = append(im.tables, im.layOut(s, hypotheses))
		im.learnDecimalMark(im.tables[len(im.tables)-1])
	}
	if len(im.faults) > known {
		return false
	}
	im.describeColumns()
	for _, l := range im.tables {
		if len(im.pieces) <= ledger.MaxPieces {
			im.readRows(l)
		}
	}
	if im.checkHabits(); len(im.pieces)+len(im.priors)+len(im.given)+len(im.faults) == 0 {
		im.fail(ledger.Position{}, "there is no evidence in it", "list the evidence, one piece in each row, and "+hintHeader)
	}
	return len(im.pieces) <= ledger.MaxPieces && (im.faults == nil || len(im.pieces) > 0) || im.faults == nil
}

func (im *importer) tree(name string) *ledger.Node {
	im.spellOutHypotheses()
	var root piece
	root.set(ledger.KeyBelief, textNode(im.belief(name)))
	root.set(ledger.KeyGut, im.word(im.given[ledger.KeyGut], ""))
	var leverage piece
	for _, key := range []ledger.Key{ledger.KeyRate, ledger.KeyIfTrue, ledger.KeyIfFalse} {
		leverage.set(key, im.word(im.given[key], ""))
	}
	if prior := im.settlePrior(); !prior.blank() || len(leverage.fields) < 2 {
		root.set(prior.key, wordNode(prior.cell))
		for _, n := range leverage.fields {
			im.reasons = append(im.reasons, n.Key+": "+n.Text)
		}
	} else {
		root.set(ledger.KeyPrior, inlineMap(leverage.fields))
	}
	root.set(ledger.KeyPriorWhy, paragraphs(im.given[ledger.KeyPriorWhy], im.reasons))
	root.set(ledger.KeyThreshold, im.word(im.given[ledger.KeyThreshold], ""))
	root.set(ledger.KeyRivals, list(im.rivalNodes()))
	groups := im.groupNodes()
	evidence := make([]*ledger.Node, len(im.pieces))
	for i, p := range im.pieces {
		evidence[i] = p.node(p.text.at)
	}
	root.set(ledger.KeyEvidence, list(evidence))
	root.set(ledger.KeyGroups, list(groups))
	remarks := make([]string, len(im.remarks))
	for i, r := range im.remarks {
		remarks[i] = r.text
	}
	root.set(ledger.KeyNotes, paragraphs(im.given[ledger.KeyNotes], remarks))
	if revisit, err := ledger.ParseDate(im.given[ledger.KeyRevisit].text); err == nil {
		root.set(ledger.KeyRevisit, ledger.Word(revisit.String()))
	}
	root.set(ledger.KeyOutcome, wordNode(im.given[ledger.KeyOutcome]))
	return ledger.Map(root.fields...)
}

func list(items []*ledger.Node) *ledger.Node {
	if len(items) == 0 {
		return nil
	}
	return ledger.List(items...)
}

func paragraphs(first cell, rest []string) *ledger.Node {
	return textNode(first.with(trim(first.text + "\n" + strings.Join(rest, "\n"))))
}

func (im *importer) rivalNodes() (nodes []*ledger.Node) {
	for _, h := range im.hypotheses {
		if h.id != "" {
			rival := piece{id: h.name.with(h.id), text: h.name, notes: []string{h.notes.text}}
			rival.set(ledger.KeyPrior, im.word(h.prior, ""))
			nodes = append(nodes, rival.node(h.name.at))
		}
	}
	return nodes
}

// belief chooses the belief's words, and says where they came from. Words that it replaces go to the notes.
func (im *importer) belief(file string) cell {
	stated := im.given[ledger.KeyBelief]
	var named cell
	if len(im.hypotheses) > 0 {
		named = im.hypotheses[0].name
	}
	if im.opt.Belief != "" {
		if replaced := cmp.Or(stated.text, named.text); replaced != "" && !strings.EqualFold(replaced, im.opt.Belief) {
			im.remarks = append(im.remarks, remark{cell: stated.with("In the table, the belief was: " + replaced)})
		}
		return cell{text: im.opt.Belief}
	}
	const choose = "; --belief gives another"
	if !stated.blank() {
		return stated
	}
	if !im.hasRivals() || named.blank() {
		if defined, ok := im.takeRemark(func(r remark) bool { return r.value != "" && (r.label == "H" || r.label == "B") }); ok {
			return defined.with(defined.value)
		}
		if title, ok := im.takeRemark(im.isTitle); ok {
			im.note("the belief is the title in %s, %s"+choose, im.rowOf(title.at), ledger.Quote(title.text))
			return title.cell
		}
	}
	if !named.blank() {
		im.note("the belief is the first hypothesis, %s"+choose, ledger.Quote(named.text))
		return named
	}
	base, _, _ := strings.Cut(filepath.Base(strings.ToValidUTF8(file, "")), ".")
	belief := cmp.Or(trim(strings.NewReplacer("-", " ", "_", " ").Replace(base)), "My belief")
	im.note("the table states no belief, so it is %s for now"+choose, ledger.Quote(belief))
	return cell{text: belief}
}

// isTitle takes a short line by itself, above the evidence.
func (im *importer) isTitle(r remark) bool {
	return r.alone && len(r.text) <= longestLabel && !isFootnote(strings.TrimLeft(r.text, "# ")) && !isLabel(r.text) &&
		readHeading(r.text).role != roleText && (len(im.pieces) == 0 || r.at.Line < im.pieces[0].text.at.Line)
}
