package number

// Error says why some text could not be read, and what to type instead.
type Error struct{ Cause, Hint string }

func (e *Error) Error() string { return e.Cause }
