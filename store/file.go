package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"example.com/worksheet/ledger"
)

// File is a worksheet that can be changed. Its Sheet is always the parse of bytes
// that were on disk. It is for one goroutine at a time, but any number of Files
// and processes may share a path.
type File struct {
	path string
	// doc is the last good content. It has no Sheet while the file is missing or blank.
	doc    *Document
	memory memory
	// inMemory means that there is no disk, and that draft is the draft.
	inMemory bool
	draft    []byte
}

// Open reads the worksheet at path. A file that is missing, or holds at most
// comments, has no Sheet until the first Save, which also creates it and its folder.
func Open(path string) (*File, error) {
	f := &File{path: path, doc: &Document{Name: path, syntax: &syntax{}}}
	if err := f.Reload(); err != nil {
		return nil, err
	}
	return f, nil
}

// InMemory returns a File that starts as data and never touches the disk.
func InMemory(name string, data []byte) (*File, error) {
	doc, err := parseOrBlank(name, data)
	if err != nil {
		return nil, err
	}
	return &File{path: name, doc: doc, inMemory: true}, nil
}

// Sheet returns the worksheet as last read or saved, or nil if there is none yet.
func (f *File) Sheet() *ledger.Worksheet { return f.doc.Sheet }

// Warnings returns the warnings about Sheet.
func (f *File) Warnings() ledger.Problems { return f.doc.Warnings }

// Path returns the path, or name, that the File was given.
func (f *File) Path() string { return f.path }

// ReadOnly reports whether Save would now fail with [ErrReadOnly].
func (f *File) ReadOnly() bool { return !f.inMemory && checkWritable(resolve(f.path)) != nil }

// Reload takes in the file as it now is. If it fails, as Save can, Sheet stays as it was.
func (f *File) Reload() error {
	if f.inMemory {
		return nil
	}
	doc, _, err := f.current()
	if err == nil {
		f.doc = doc
	}
	return err
}

// current returns what is on disk now, and whether the file exists.
func (f *File) current() (doc *Document, exists bool, err error) {
	data, err := readFile(f.path, false)
	missing := errors.Is(err, fs.ErrNotExist)
	switch {
	case missing && f.Sheet() != nil:
		return nil, false, &diskError{oneLine(f.path) + " has been deleted or moved", ErrGone}
	case err != nil && !missing:
		return nil, false, err
	case bytes.Equal(data, f.doc.data):
		return f.doc, !missing, nil
	case f.Sheet() != nil:
		doc, err = Parse(f.path, data)
	default:
		doc, err = parseOrBlank(f.path, data)
	}
	return doc, !missing, err
}

// Save makes an edit on top of whatever is now in the file, and returns once it is safely on disk.
//
// If it fails, the file and Sheet stay as they were. The error is a [*ledger.Clash];
// [ledger.Problems] if the edit cannot be made or would leave the worksheet invalid;
// an [*Invalid] if the file has been broken; [ErrGone]; [ErrReadOnly]; or the disk's.
func (f *File) Save(edit ledger.Edit) error {
	return f.update(func(*Document) (ledger.Edit, error) { return edit, nil })
}

// Update changes the existing worksheet at path by the edit that change builds while the
// file is locked. Change is called again if an editor saves the file in the meantime.
func Update(path string, change func(*ledger.Worksheet) (ledger.Edit, error)) error {
	if _, err := os.Stat(path); err != nil {
		return failed("read", path, err)
	}
	f := &File{path: path, doc: &Document{Name: path, syntax: &syntax{}}}
	return f.update(func(doc *Document) (ledger.Edit, error) {
		if doc.Sheet == nil {
			return nil, doc.blank()
		}
		return change(doc.Sheet)
	})
}

// maxAttempts is how often a save starts again because a program that does not lock got in first.
const maxAttempts = 10

func (f *File) update(build func(*Document) (ledger.Edit, error)) error {
	if f.inMemory {
		return f.commit(f.doc, build, func([]byte) error { return nil })
	}
	to := target{name: f.path, path: resolve(f.path)}
	if _, err := os.Stat(to.folder()); errors.Is(err, fs.ErrNotExist) {
		// There is no folder to lock yet, and none is made for an edit that fails or is empty.
		trial := File{path: f.path, doc: f.doc, inMemory: true}
		if _, _, err := f.current(); err != nil {
			return err
		}
		if err := trial.update(build); err != nil || trial.doc == f.doc {
			return err
		}
	}
	return to.locked(func() (err error) {
		for range maxAttempts {
			var base *Document
			var exists bool
			if base, exists, err = f.current(); err != nil {
				return err
			}
			err = f.commit(base, build, func(data []byte) error {
				if !exists {
					return to.create(data)
				}
				return to.replace(data, base.data)
			})
			if !errors.Is(err, errOvertaken) && !errors.Is(err, fs.ErrExist) {
				break
			}
		}
		return err
	})
}

// commit edits base and, once the result is written, makes it the File's content.
func (f *File) commit(base *Document, build func(*Document) (ledger.Edit, error), write func([]byte) error) error {
	edit, err := build(base)
	if err != nil {
		return err
	}
	revised, learnt, err := base.revise(edit, &f.memory)
	if err == nil && revised != base {
		err = write(revised.data)
	}
	if err == nil {
		f.doc = revised
		f.memory.learn(learnt)
	}
	return err
}

// Restore writes back the last good content over a file that has been deleted, broken
// or changed. What was there is first kept beside it, at keptAt, which is otherwise empty.
func (f *File) Restore() (keptAt string, err error) {
	if f.inMemory {
		return "", nil
	}
	to := target{name: f.path, path: resolve(f.path)}
	err = to.locked(func() error {
		found, err := readFile(f.path, false)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			return to.create(f.doc.data)
		case err != nil || bytes.Equal(found, f.doc.data):
			return err
		}
		if err := checkWritable(to.path); err != nil {
			return failed("save", f.path, err)
		}
		for n := 1; keptAt == ""; n++ {
			path := fmt.Sprintf("%s.kept-%d", to.path, n)
			if err := (target{name: path, path: path}).create(found); err == nil {
				keptAt = path
			} else if !errors.Is(err, fs.ErrExist) {
				return err
			}
		}
		return to.replace(f.doc.data, found)
	})
	return keptAt, err
}

// SaveAs writes the last good content to a new file, and continues there with the
// draft. It fails with [fs.ErrExist] if path is taken.
func (f *File) SaveAs(path string) error {
	if err := WriteNew(path, f.doc.data, false); err != nil {
		return err
	}
	draft := f.Draft()
	_ = f.SaveDraft(nil) // The worksheet is safe, and the caller still has the text of the draft.
	renamed := *f.doc
	renamed.Name = path
	f.path, f.doc, f.inMemory = path, &renamed, false
	_ = f.SaveDraft(draft)
	return nil
}

// WriteNew writes a whole file, and its folder if need be, so that it appears complete or not
// at all. Unless force is set, it fails with [fs.ErrExist] if path is taken. A new file is private.
func WriteNew(path string, data []byte, force bool) error {
	to := target{name: path, path: resolve(path)}
	return to.locked(func() error {
		info, err := os.Stat(path)
		switch {
		case err != nil:
			return to.create(data)
		case !force:
			return failed("write", path, fs.ErrExist)
		case !info.Mode().IsRegular():
			return failed("write", path, notAFile(info))
		}
		return to.overwrite(data, func() error { return nil })
	})
}
