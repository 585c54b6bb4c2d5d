package store

import (
	"slices"
	"strconv"
	"strings"
)

// The library's errors name the line where the enclosing list or map began, if
// any. The faulty line is the last of the shortest prefix that fails in the same way.

const (
	// searchBudget is how many bytes may be parsed in looking for the faulty line.
	searchBudget = 4 << 20
	// nearBytes is how much of the text before the point of failure is searched first.
	nearBytes = 8 << 10
)

// faultyLine returns the index of the line that caused message, met after reading so many bytes.
func faultyLine(src *source, read int, message string) int {
	named, complaint := splitError(message)
	last := src.lineOf(max(0, read-1))
	if strings.Contains(complaint, "expected ':'") && named > 0 {
		return openQuoteBefore(src, min(named-1, last))
	}
	lines := make([]int, last+1)
	for i := range lines {
		lines[i] = i
	}
	if read > nearBytes {
		near := withAncestors(src, lines, src.lineOf(read-nearBytes))
		if nearMessage := failure(src.join(near)); strings.HasSuffix(nearMessage, complaint) {
			lines, message = near, nearMessage
		}
	}
	// A comma stops a list or map in brackets from failing merely because it was cut short.
	inBrackets, ending := strings.Contains(complaint, "expected ','"), ""
	if inBrackets {
		ending = "\n,"
	}
	low, high := 0, len(lines)-1
	for budget := searchBudget; low < high && budget > 0; {
		middle := (low + high) / 2
		prefix := src.join(lines[:middle+1])
		budget -= len(prefix)
		if failure(prefix+ending) == message {
			high = middle
		} else {
			low = middle + 1
		}
	}
	if inBrackets && low == high && failure(src.join(lines[:high])) == message {
		high--
	}
	for high > 0 && (isBlank(src.line(src.starts[lines[high]])) || inBrackets && isComment(src.line(src.starts[lines[high]]))) {
		high--
	}
	if strings.Contains(complaint, "end of stream") && low < high {
		return max(0, min(named-1, last))
	}
	return openQuoteBefore(src, lines[high])
}

// openQuoteBefore returns the line of a quote that was left open, and so ran on
// to the first quote on the given line. If there is none it returns that line.
func openQuoteBefore(src *source, line int) int {
	start := src.starts[line]
	if !strings.ContainsAny(src.line(start), `"'`) || start > searchBudget/4 {
		return line
	}
	if named, complaint := splitError(failure(src.text[:start])); strings.Contains(complaint, "end of stream") {
		if named > line {
			return 0 // The library cannot name the first line.
		}
		return max(0, named-1)
	}
	return line
}

// withAncestors returns lines from the index first on, after those that they are nested in.
func withAncestors(src *source, lines []int, first int) []int {
	depth := func(i int) int {
		line := src.line(src.starts[i])
		if isBlank(line) || isComment(line) {
			return len(src.text)
		}
		// A dash may stand in the same column as the key that its list belongs to.
		if indent := indentOf(line); line[indent] == '-' {
			return 2*indent + 1
		}
		return 2 * indentOf(line)
	}
	// Begin at an outermost line of the nearer half, so as not to begin inside a text.
	for i := first; i < (first+len(lines))/2 && src.starts[i] < src.starts[first]+nearBytes/2; i++ {
		if depth(i) < depth(first) {
			first = i
		}
	}
	var ancestors []int
	for i, inner := first-1, depth(first); i >= 0 && inner > 0; i-- {
		if outer := depth(i); outer < inner {
			ancestors, inner = append(ancestors, i), outer
		}
	}
	slices.Reverse(ancestors)
	return append(ancestors, lines[first:]...)
}

func (s *source) join(lines []int) string {
	var text strings.Builder
	for _, i := range lines {
		end := len(s.text)
		if i+1 < len(s.starts) {
			end = s.starts[i+1]
		}
		text.WriteString(s.text[s.starts[i]:end])
	}
	return text.String()
}

// failure returns the library's error for text, or "".
func failure(text string) string {
	if _, _, err := decode(strings.NewReader(text)); err != nil {
		return err.Error()
	}
	return ""
}

// splitError returns the line number in one of the library's messages, or 0, and the rest of it.
func splitError(message string) (line int, complaint string) {
	complaint = strings.TrimPrefix(message, "yaml: ")
	if rest, ok := strings.CutPrefix(complaint, "line "); ok {
		number, rest, _ := strings.Cut(rest, ": ")
		line, _ = strconv.Atoi(number)
		return line, rest
	}
	return 0, complaint
}
